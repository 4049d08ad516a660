/* A second file of game.c, with a namesake of one of its variables. */
int step_other(int frame);

static int counter;

struct secret {
    int number;
};

struct secret *find_secret(int frame);

struct secret *find_secret(int frame)
{
    static struct secret kept;
    kept.number = frame;
    return &kept;
}

int step_other(int frame)
{
    counter += 3;
    return counter + frame;
}
