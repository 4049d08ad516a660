/* Seeds rand(), random() and drand48() before the game starts. */
#include "observers/observers.h"

#include <stdlib.h>

static void start(const observation *seen)
{
    srand((uint32_t)seen->argument);
    srandom((uint32_t)seen->argument);
    srand48((uint32_t)seen->argument);
}

const observer rand_seed_observer = {"rand-seed", .start = start};
