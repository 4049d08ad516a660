/* Makes up plausible input from a seed: presses that are held for a while, clicks, and sticks. */
#ifndef RUNNER_EXPLORE_RANDOM_INPUT_H
#define RUNNER_EXPLORE_RANDOM_INPUT_H

#include "runner/minimize/draft.h"

typedef struct screen_size {
    int32_t width, height;
} screen_size;

/* Adds input to a draft until that has `length` iterations. With the same seed, a shorter one is
 * the start of a longer one. */
void random_input_add(draft *input, uint64_t length, uint64_t seed, screen_size screen);

#endif
