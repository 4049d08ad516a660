/* Moves the sound and the timers against the clock, which keeps them in step with a game that takes
 * more or less time than it did when it was recorded. */
#ifndef COMMON_POSTPONE_H
#define COMMON_POSTPONE_H

#include <reprise/system.h>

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

/* For the system: before the clock moves by a step, before a wait, and before a frame is checked.
 */
void postpone_in_step(rp_system *system, uint32_t step_us);
void postpone_before_wait(rp_system *system, uint64_t duration_us);
void postpone_before_check(rp_system *system);

/* Makes those that were started within a span of the clock postponed by just that much in all. */
void postpone_newly_started(rp_system *system, uint64_t from_us, uint64_t until_us,
                            int64_t total_us);

#endif
