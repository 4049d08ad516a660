/* By how much the sound and the timers are moved against the clock in an iteration. */
#ifndef COMMON_POSTPONEMENT_H
#define COMMON_POSTPONEMENT_H

#include <stdbool.h>
#include <stdint.h>

#define MAX_POSTPONEMENT_US INT64_C(3600000000)

/* They stand still for that long from the offset on, but not past the iteration's end. With a
 * negative duration they catch up: before the game runs where the offset is 0, and otherwise in the
 * wait that reaches it, or before the frame is checked. */
typedef struct postponement {
    uint32_t offset_us;
    int64_t duration_us;
} postponement;

/* An iteration can have one of each sign. */
typedef struct postponement_pair {
    postponement stop, catch_up;
} postponement_pair;

static inline void postponement_pair_set(postponement_pair *self, postponement one)
{
    *(one.duration_us < 0 ? &self->catch_up : &self->stop) = one;
}

/* Of the current iteration. The tap may set all but `made` as that begins. */
typedef struct postponing {
    postponement_pair left, made;

    /* With a budget they run for just that long, however long the iteration lasts. */
    bool has_budget;
    bool saves_budget; /* for the end of the frame */
    int64_t budget_us;
} postponing;

#endif
