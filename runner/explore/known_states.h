/* Every value that a state field has been seen to take, and the shortest way to each. */
#ifndef RUNNER_EXPLORE_KNOWN_STATES_H
#define RUNNER_EXPLORE_KNOWN_STATES_H

#include "common/bytes.h"
#include "common/list.h"

/* The start of a run, up to a number of iterations. */
typedef struct waypoint {
    size_t run;
    uint64_t length;
} waypoint;

/* One value of one item of a field. */
typedef struct landmark {
    waypoint way;
    uint64_t visits; /* runs that have reached it, or were sent to it */
} landmark;

typedef struct charted_field {
    uint64_t name_hash;
    LIST(landmark) landmarks;
    LIST(uint32_t) numbers; /* for each item and value: its landmark from 1, or 0 */
} charted_field;

/* A zeroed one is empty. */
typedef struct atlas {
    LIST(charted_field) fields;
    size_t landmark_count;
    bool failed; /* memory ran out */
} atlas;

/* Takes the fields of a run's seen_states. True where a waypoint now lies on that run. */
bool atlas_learn(atlas *self, cursor *in, size_t run);

/* Picks a place to go on from, by a random number. False where there is none. */
bool atlas_choose(atlas *self, uint64_t chance, waypoint *chosen);

void atlas_clear(atlas *self);

#endif
