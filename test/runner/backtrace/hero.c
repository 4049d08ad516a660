/* The faults of game.c, which the tests also build as a library. They find a line by its comment.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define APART __attribute__((noinline))

/* NOLINTBEGIN: these are the faults */

static volatile int *volatile nowhere;
static volatile int steps; /* counting after a call keeps that from becoming a jump */

static inline __attribute__((always_inline)) void land(void)
{
    *nowhere = 1; /* the store */
}

APART void jump(void)
{
    land(); /* the landing */
    steps++;
}

APART void insist(void)
{
    assert(steps < 0); /* the assertion */
}

APART void leap(void)
{
    void (*volatile nothing)(void) = NULL;
    nothing(); /* the null call */
    steps++;
}

APART void descend(void)
{
    if (steps >= 0)
        descend(); /* the recursion */
    steps++;
}

APART void parse(void)
{
    steps = (int)strtol((const char *)nowhere, NULL, 10); /* the call of libc */
}

APART void smash(void)
{
    volatile char *volatile bytes = malloc(1);
    bytes[steps + 1] = 1; /* the overflow */
}

APART void pace(void)
{
    // clang-format off
    for (;;) steps++; /* the loop */
    // clang-format on
}

/* NOLINTEND */
