/* Looks in a timeline for the recorded iteration that one of a search stands for. `first` is where
 * the two have parted. */
#ifndef RECORDER_SHIFTS_LANDING_H
#define RECORDER_SHIFTS_LANDING_H

#include "recorder/shifts/timeline.h"

typedef struct ended_iteration {
    appearance shown;
    bool ran_out; /* of time, with no frame */
    bool has_callbacks;
    uint64_t period_us; /* of the slowest timer, or 0 */
    uint32_t duration_us;
} ended_iteration;

bool landing_matches(const timeline *recorded, uint64_t position, const ended_iteration *now);

/* The last that it can be, since no input may be dropped. */
uint64_t landing_last(const timeline *recorded, uint64_t first);

/* Whether it only makes what came before last longer. */
bool landing_repeats(const timeline *recorded, uint64_t first, const ended_iteration *now);

/* NEVER where it is an added iteration, or a different one. */
uint64_t landing_find(const timeline *recorded, uint64_t first, const ended_iteration *now);

/* Where it may belong if nothing ever matches again; or 0. */
uint64_t landing_guess(const timeline *recorded, uint64_t first, const ended_iteration *now);

/* Whether such a guess is the end of a picture that was still for longer than a timer would have
 * left it, and the start of a new one. */
bool landing_ends_scene(const timeline *recorded, uint64_t guess, const ended_iteration *now);

#endif
