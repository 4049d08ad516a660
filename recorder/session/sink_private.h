/* The sink's struct, for sink.c and sink_handover.c. */
#ifndef RECORDER_SESSION_SINK_PRIVATE_H
#define RECORDER_SESSION_SINK_PRIVATE_H

#include "common/os/file.h"
#include "recorder/session/backlog.h"
#include "recorder/session/open_block.h"
#include "recorder/session/screenshot_choice.h"

struct sink {
    rp_system *system;
    const sampler *sampled;
    const char *path;
    output_file file; /* not open where the parent process owns the file */
    writer *out;
    rp_error error;
    fault_lock *lock; /* held for each change to the block and the writer */
    bool ended, ended_in_fault;

    open_block block;
    uint64_t flushed_at_us; /* in real time */

    buffer payload;
    size_t listed_fields; /* how many the last RECORD_CHECKED_FIELDS named */
    bool repeats_fields;  /* for a reader that starts at the keyframe just before */
    schedule keyframes;
    screenshot_choice screenshots;
    bool reduces_screenshots;
    backlog work;
    uint64_t keyframe_position;
    int64_t source_lead; /* see sink_follow_source() */
    bool between_frames; /* the last iteration was presented, and the next has not begun */
    bool own_loop;
};

static inline uint64_t position(const struct sink *self)
{
    return open_block_position(&self->block);
}

static inline uint64_t source_position(const struct sink *self)
{
    return position(self) + (uint64_t)self->source_lead;
}

#endif
