/* Every value that an item of a field has been seen to change to, and the best way to each. */
#ifndef RUNNER_EXPLORE_KNOWN_STATES_H
#define RUNNER_EXPLORE_KNOWN_STATES_H

#include "common/bytes.h"
#include "runner/explore/number_map.h"
#include "runner/explore/prompts.h"

/* The start of a run, up to a number of iterations. */
typedef struct run_prefix {
    size_t run;
    uint64_t length;
} run_prefix;

/* Where a run can go on from. Values that came together share one, and count as the best of them,
 * so a new screen counts no more than a single flag does. */
typedef struct known_place {
    run_prefix way;
    bool is_clean; /* at most one press came just before it, so no other is still to show */
    uint32_t tries;
} known_place;

typedef struct known_item {
    uint32_t field;
    uint32_t value_count;
    uint32_t unprompted_count; /* of those */
    uint64_t reached;          /* the sum over its values */
    double coincidence;        /* the lowest odds that any of them has had */
} known_item;

typedef struct known_value {
    uint32_t item, place;
    uint32_t reached;       /* by so many runs */
    uint32_t by_itself;     /* in so many of those */
    uint32_t earlier_tries; /* of the places that it had before */

    /* The odds that it is only by chance that it follows input, and that it follows the same press
     * as the time before. Each starts at 1. */
    float chance_of_prompt, chance_of_control;
    uint8_t control;
} known_value;

/* A zeroed one is empty. */
typedef struct known_states {
    LIST(known_place) places;
    LIST(uint32_t) fields; /* how many items of each are known */
    LIST(known_item) items;
    LIST(known_value) values;
    number_map field_numbers, item_numbers, value_numbers;
    size_t output_value_count; /* of the values, those of pictures and sounds */
    bool failed;               /* memory ran out */
} known_states;

/* Takes the fields of a run's seen_states, and fills in the gains of its prompts. True where a
 * place is now in that run. */
bool known_states_learn(known_states *self, cursor *in, size_t run, prompt_list *prompts);

/* How little it means that a value's item takes one more; 1 or more. */
double known_states_noise(const known_states *self, const known_value *value);

/* How little a value looks like a step of progress that input has made; at least its noise. */
double known_states_doubt(const known_states *self, const known_value *value);

void known_states_clear(known_states *self);

#endif
