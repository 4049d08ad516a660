/* A library of host.c, which it links or loads. */
void library_step(int amount);

int shared_total; /* the program uses it too, and so the loader moves it there */
static int own_total;

void library_step(int amount)
{
    shared_total += amount;
    own_total += 2 * amount;
}
