/* The keyframe or screenshot that a sink is working on. A live game does a little of that work in
 * each frame. Records are in the order of their positions, so any other has it finished first. */
#ifndef RECORDER_SESSION_BACKLOG_H
#define RECORDER_SESSION_BACKLOG_H

#include "recorder/format/slicer.h"
#include "recorder/seek/keyframe.h"
#include "recorder/session/fault_lock.h"

/* The owner fills in the first two, and zeroes the rest. */
typedef struct backlog {
    writer *out;
    fault_lock *lock; /* held for each use of the writer */

    keyframe_maker maker;
    uint32_t steps_to_wait; /* for the fields that the game has deferred */
    slicer slices;
    record_type sequel_type; /* see backlog_put_sequel(); or 0 */
    uint64_t sequel_position;
    buffer sequel;
} backlog;

bool backlog_is_busy(const backlog *self);

/* Both follow backlog_finish(). They capture what they store, and write nothing yet. */
void backlog_start_keyframe(backlog *self, rp_system *system, const sampler *sampled,
                            keyframe_place place);
void backlog_start_screenshot(backlog *self, const rp_frame *frame, bool may_reduce,
                              uint64_t position);

/* Whether what has just been started takes more than one step. */
bool backlog_is_long(const backlog *self);

/* These write nothing where a fault has ended the recording. */
void backlog_step(backlog *self);
void backlog_finish(backlog *self);

/* Finishes, and writes another record. */
void backlog_put(backlog *self, record_type type, uint64_t position, const buffer *payload);

/* The same for a record that may wait for the work, and be lost with it in a crash. */
void backlog_put_sequel(backlog *self, record_type type, uint64_t position, const buffer *payload);

void backlog_clear(backlog *self);

#endif
