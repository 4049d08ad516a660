/* Makes up plausible input from a seed: presses that are held for a while, clicks, and sticks. */
#ifndef RUNNER_EXPLORE_RANDOM_INPUT_H
#define RUNNER_EXPLORE_RANDOM_INPUT_H

#include "runner/draft/draft.h"

typedef struct screen_size {
    int32_t width, height;
} screen_size;

typedef enum input_kind {
    INPUT_GAME_KEY, /* one that many games use */
    INPUT_LETTER,
    INPUT_ANY_KEY,
    INPUT_CLICK,
    INPUT_POINTER,
    INPUT_WHEEL,
    INPUT_PAD_BUTTON,
    INPUT_STICK,
    INPUT_KIND_COUNT
} input_kind;

/* INPUT_KIND_COUNT for an event that is never made up. A release is of the kind of its press. */
input_kind input_kind_of(const rp_event *event);

typedef struct input_style {
    uint64_t seed;
    uint8_t weights[INPUT_KIND_COUNT]; /* how likely each kind is, beside the others; not 0 */
} input_style;

/* Adds input to a draft until that has `length` iterations. With the same style, a shorter one is
 * the start of a longer one. */
void random_input_add(draft *input, uint64_t length, const input_style *style, screen_size screen);

#endif
