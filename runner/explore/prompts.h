/* The input that came just before each iteration of a run. A change without any came by itself; one
 * with some is *prompted*, and may be the game's answer. */
#ifndef RUNNER_EXPLORE_PROMPTS_H
#define RUNNER_EXPLORE_PROMPTS_H

#include "runner/explore/random_input.h"

typedef struct prompt {
    unsigned kinds;       /* a bit for each input_kind */
    unsigned presses;     /* of keys and buttons */
    uint8_t control;      /* stands for the latest of those; 0 without one */
    double control_share; /* of the iterations that have the same */
    double gain;          /* how much the best value that it was followed by is worth; at first 0 */
} prompt;

/* A zeroed one is empty. */
typedef struct prompt_list {
    uint64_t first;
    LIST(prompt) iterations;
    double quiet_share; /* of those, that have no input just before them */
} prompt_list;

/* Replaces the list with that of a draft's iterations from `first` up to `end`. False where memory
 * ran out. */
bool prompts_find(prompt_list *self, const draft *input, uint64_t first, uint64_t end);

/* NULL outside the list. */
prompt *prompts_at(const prompt_list *self, uint64_t iteration);

void prompts_clear(prompt_list *self);

#endif
