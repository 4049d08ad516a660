/* The generator behind rand() is the game's alone, since drivers seed it and draw from it too. */
#include "backends/machine/caller.h"
#include "backends/machine/libc.h"
#include "backends/machine/machine.h"

#include <stdlib.h>

/* NULL for libc's own generator. */
static unsigned *state_for(const void *caller)
{
    static PER_THREAD unsigned others_state;
    const bool is_game =
        !current_machine.is_pinned || caller_is_pinned(caller) || caller_is_game(caller);
    return is_game ? current_machine.random_state : &others_state;
}

REPLACE(int, rand, (void))
{
    unsigned *state = state_for(CALLER);
    return state ? rand_r(state) : REAL(rand)();
}

REPLACE(long, random, (void))
{
    unsigned *state = state_for(CALLER);
    return state ? rand_r(state) : REAL(random)();
}

REPLACE(void, srand, (unsigned seed))
{
    unsigned *state = state_for(CALLER);
    if (state)
        *state = seed;
    else
        REAL(srand)(seed);
}

REPLACE(void, srandom, (unsigned seed))
{
    unsigned *state = state_for(CALLER);
    if (state)
        *state = seed;
    else
        REAL(srandom)(seed);
}
