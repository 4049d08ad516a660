/* When a sink stores keyframes or screenshots: once in each period, or where its source has them.
 */
#ifndef RECORDER_SESSION_SCHEDULE_H
#define RECORDER_SESSION_SCHEDULE_H

#include "common/system.h"
#include "recorder/session/record_positions.h"

typedef struct schedule {
    record_type type;
    uint64_t period_us; /* 0 for never */
    uint64_t due_us;
    const medium *spaced_like; /* the source, where they go only where it has them; or NULL */
    record_positions in_source;
} schedule;

/* True once in each period of the game's clock. */
bool schedule_take_turn(schedule *self, uint64_t now_us);

/* Whether the source has had a record since the last call, or has no say. The positions are the
 * source's, and must ascend. */
bool schedule_source_allows(schedule *self, rp_system *system, uint64_t position);

void schedule_clear(schedule *self);

#endif
