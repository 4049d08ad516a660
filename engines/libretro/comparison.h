/* Compares recorded bytes with a core's own, apart from those that vary from start to start. */
#ifndef ENGINES_LIBRETRO_COMPARISON_H
#define ENGINES_LIBRETRO_COMPARISON_H

#include <reprise/system.h>

#define NO_DIFFERENCE SIZE_MAX

typedef struct comparison {
    rp_bytes recorded, own;
    bool *varies; /* for each of the own bytes */
} comparison;

/* The bytes must outlive it. False where memory ran out; clear it even then. */
bool comparison_init(comparison *self, rp_bytes recorded, rp_bytes own);
void comparison_clear(comparison *self);

/* Takes in the bytes of another start. True where one varies that was not known to. */
bool comparison_learn(comparison *self, rp_bytes other);

/* The first byte that differs and neither varies nor is part of an address, or NO_DIFFERENCE. Where
 * only the sizes differ, it is the first that one side lacks. */
size_t comparison_first_difference(const comparison *self);

/* Whether the bytes of another start are the same as this process's own, but for addresses. */
bool bytes_are_alike(rp_bytes own, rp_bytes other);

#endif
