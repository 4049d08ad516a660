/* The iterations that a sink has not written yet. A crash handler reads the input and the checks,
 * so these functions need the fault lock once the run has begun. */
#ifndef RECORDER_SESSION_OPEN_BLOCK_H
#define RECORDER_SESSION_OPEN_BLOCK_H

#include "recorder/format/check_block.h"
#include "recorder/format/input_block.h"
#include "recorder/session/pixel_recorder.h"

typedef struct open_block {
    writer *out;
    input_block input;
    check_block checks;
    uint32_t omitted_channels; /* whose checks are not written */
    pixel_recorder pixels;
    buffer changes; /* of the watched fields */
    buffer payload; /* always has room for the input, the checks or the end */
} open_block;

/* Makes a zeroed one ready. These two are false where memory ran out. */
bool open_block_init(open_block *self, writer *out);
bool open_block_add_input(open_block *self, const input_entry *entry);

/* The number of iterations that have finished. */
static inline uint64_t open_block_position(const open_block *self)
{
    return self->input.first + self->input.count;
}

/* For an empty one, whose file has been filled up to there. */
void open_block_skip_to(open_block *self, uint64_t position, uint64_t now_us);

void open_block_end_iteration(open_block *self, const samples *taken, uint64_t now_us);

/* Writes the iterations that have finished, and starts the next block. */
void open_block_write(open_block *self);

/* Ends the file after a block that has been written. */
void open_block_end_file(open_block *self, end_kind kind);

/* Writes the block with its unfinished iteration, and ends the file as a fault. It leaves the block
 * as it is, and is safe in a signal handler. */
void open_block_end_in_fault(open_block *self, uint64_t now_us);

/* For a restart of the game. The block must have been written. */
void open_block_visit(open_block *self, rp_state *state);

void open_block_clear(open_block *self);

#endif
