/* Every value that a state field has been seen to take, and the shortest way to each. */
#ifndef RUNNER_EXPLORE_KNOWN_STATES_H
#define RUNNER_EXPLORE_KNOWN_STATES_H

#include "common/bytes.h"
#include "common/list.h"

/* The start of a run, up to a number of iterations. */
typedef struct run_prefix {
    size_t run;
    uint64_t length;
} run_prefix;

/* One value of one item of a field. */
typedef struct known_value {
    run_prefix shortest;
    uint64_t visits; /* runs that have reached it, or were sent to it */
} known_value;

typedef struct known_field {
    uint64_t name_hash;
    LIST(known_value) values;
    LIST(uint32_t) numbers; /* for each item and value: its place in `values` from 1, or 0 */
} known_field;

/* A zeroed one is empty. */
typedef struct known_states {
    LIST(known_field) fields;
    size_t value_count;
    bool failed; /* memory ran out */
} known_states;

/* Takes the fields of a run's seen_states. True where a shortest prefix is now of that run. */
bool known_states_learn(known_states *self, cursor *in, size_t run);

/* Picks a place to go on from, by a random number. False where there is none. */
bool known_states_choose(known_states *self, uint64_t chance, run_prefix *chosen);

void known_states_clear(known_states *self);

#endif
