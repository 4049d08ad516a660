/* The runs that a search may return to. A run is kept as where it branched off and its seed, from
 * which its input is made again. */
#ifndef RUNNER_EXPLORE_BRANCHES_H
#define RUNNER_EXPLORE_BRANCHES_H

#include "runner/explore/known_states.h"
#include "runner/explore/random_input.h"
#include "runner/minimize/trials.h"
#include "runner/suite/selection.h"

/* A run that is given, and not made up. */
typedef struct trailhead {
    const char *path; /* NULL for the game's own start */
    origin base;
    draft input;
} trailhead;

typedef struct trail {
    waypoint from;
    uint64_t seed;
} trail;

/* A waypoint's run counts the heads first, and then the trails. A zeroed one is empty. */
typedef struct trails {
    trailhead *heads;
    size_t head_count;
    LIST(trail) branches;
    screen_size screen; /* it must not change once there is a branch */
} trails;

/* Makes the game's own start, with a master seed, the first head, and the files the others. */
bool trails_open(trails *self, lab *runs, uint64_t seed, const selection *files, rp_error *error);
void trails_clear(trails *self);

/* Replaces a draft with the input that leads to a waypoint. */
void trails_follow(const trails *self, waypoint to, draft *out);

#endif
