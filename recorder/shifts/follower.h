/* Takes a replay through a plan of changes: says which recorded iteration each one stands for,
 * moves the input along, and keeps the sound and the timers in step. The usual checks then decide.
 */
#ifndef RECORDER_SHIFTS_FOLLOWER_H
#define RECORDER_SHIFTS_FOLLOWER_H

#include "recorder/shifts/grouping.h"

/* All that has to go along where the game restarts itself, besides the changes that were met. */
typedef struct follower_place {
    size_t next; /* in the plan */
    timing_change planned;
    met_change meeting;
    uint64_t added;     /* so far */
    int64_t elapsed_us; /* in those */
    int64_t padding_us; /* by which the landing, a steady frame, is longer than it was */
    postponement_pair left;
    int64_t ahead_us; /* of the callbacks, where the plan was not exact */
} follower_place;

typedef struct follower {
    timeline recorded;
    change_list plan;
    bool postpones_nothing;
    follower_place place;
    met_list met;
    entry_list fed;
} follower;

/* Starts a zeroed one, whose timeline has been read, on the plan in a file. */
bool follower_open(follower *self, const char *plan_path, rp_error *error);
void follower_clear(follower *self);

/* The recorded iteration that is to be compared next. Those before it are dropped. */
uint64_t follower_landing(const follower *self);

/* Whether the current iteration stands for no recorded one. */
bool follower_is_adding(const follower *self);

/* Puts the iteration's lag and events into `fed`, and sets its postponement. */
void follower_begin_iteration(follower *self, rp_system *system);

/* The channels that cannot be compared in the landing that is ending. */
uint32_t follower_changed_channels(const follower *self, const rp_system *system);

void follower_end_iteration(follower *self, rp_system *system, const sampler *sampled);

#endif
