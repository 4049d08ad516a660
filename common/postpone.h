/* Moves the sound and the timers against the clock, which keeps them in step with a game that takes
 * more or less time than it did when it was recorded. */
#ifndef COMMON_POSTPONE_H
#define COMMON_POSTPONE_H

#include "common/system.h"

/* Most iterations postpone nothing, and are spared the three calls below. */
static inline bool postpone_is_due(const rp_system *system)
{
    const postponing *self = &system->postponing;
    return self->has_budget || (self->left.stop.duration_us | self->left.catch_up.duration_us) != 0;
}

/* For the system: before the clock moves by a step, before a wait, and before a frame is checked.
 */
void postpone_in_step(rp_system *system, uint32_t step_us);
void postpone_before_wait(rp_system *system, uint64_t duration_us);
void postpone_before_check(rp_system *system);

/* Makes those that were started within a span of the clock postponed by just that much in all. */
void postpone_newly_started(rp_system *system, uint64_t from_us, uint64_t until_us,
                            int64_t total_us);

#endif
