/* A second file of game.c, with a namesake of one of its variables. */
int step_other(int frame);

static int counter;

int step_other(int frame)
{
    counter += 3;
    return counter + frame;
}
