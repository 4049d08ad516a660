/* Counts what a replay has really compared, which is what its pass is worth. */
#ifndef RECORDER_CHECKS_COMPARISONS_H
#define RECORDER_CHECKS_COMPARISONS_H

#include "recorder/format/channels.h"

enum { COMPARISONS_TEXT_SIZE = 256 };

/* In the order in which a replay comes to need them. */
typedef enum screen_method {
    SCREEN_BY_NOTHING,
    SCREEN_BY_CALLS,
    SCREEN_BY_PIXELS,
    SCREEN_BY_LIKENESS
} screen_method;

/* A zeroed one has counted nothing. */
typedef struct comparisons {
    uint64_t iterations[SAMPLED_CHANNEL_COUNT];
    uint64_t expectations;
    uint32_t used; /* the channels that have had a value, in the recording or in this run */
    bool showed_pictures;
    screen_method screen_by; /* the last that was needed */
} comparisons;

static inline void comparisons_count_iteration(comparisons *self, uint32_t compared, uint32_t used)
{
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++)
        self->iterations[number] += (compared & CHANNEL_BIT(number)) != 0;
    self->used |= used & compared;
}

static inline void comparisons_note_method(comparisons *self, screen_method method)
{
    if (method > self->screen_by)
        self->screen_by = method;
}

void comparisons_add(comparisons *self, const comparisons *more);

/* The iterations that were compared on a channel; 0 where the game has nothing on it. */
uint64_t comparisons_checked(const comparisons *self, channel number);

bool comparisons_are_empty(const comparisons *self);

/* Whether pictures were shown and none was compared. A script says by its expectations what it
 * tests, and is not meant to compare any. */
bool comparisons_miss_pictures(const comparisons *self);

/* How the screen was compared, or NULL where it was not. */
const char *comparisons_screen_method(const comparisons *self);

/* Such as "state, screen (pixels) in 120, delay, 2 expectations", or "nothing". A channel has a
 * number where it was compared in fewer than that many iterations. */
const char *comparisons_text(const comparisons *self, uint64_t iterations,
                             char out[COMPARISONS_TEXT_SIZE]);

void comparisons_visit(comparisons *self, rp_state *state);

#endif
