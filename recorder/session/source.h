/* The source: reads a recording one block ahead, and hands it out iteration by iteration. */
#ifndef RECORDER_SESSION_SOURCE_H
#define RECORDER_SESSION_SOURCE_H

#include "recorder/format/scan.h"
#include "recorder/recording.h"

/* A mark, an expectation, a postponement or a list of checked fields. */
typedef struct source_note {
    record_type type;
    uint64_t iteration;
    size_t start, size; /* in note_bytes */
    bool is_stored;     /* in the sink already */
} source_note;

typedef struct source {
    scan *in;

    bool has_checks; /* in its first block */
    input_block input;
    check_block checks; /* of the same iterations; its count is 0 where there are none */
    LIST(source_note) notes;
    buffer note_bytes;
    buffer pixel_checks; /* the payload, or empty */
    buffer changes;      /* the same */
    cursor unread_pixel_checks;
    pixel_history pixel_history;
    pixel_check next_pixel_check; /* its grid is NULL where there is none */

    /* What belongs to the current iteration: from each first up to, not including, each end. */
    size_t first_entry, end_entry;
    size_t first_note, end_note;

    bool wants_keyframes;
    buffer keyframe; /* if wanted: the one before the current block, or empty */

    bool exhausted; /* no iteration follows the last block */
    ending end;     /* then, how it ends, unless... */
    rp_error error; /* ...there is damage */
} source;

/* Fills a zeroed source, and reads the first block. False only where memory ran out. */
bool source_open(source *self, const recording *from);
void source_clear(source *self);

/* Iterations must come in order, and the source must not be exhausted. */
void source_begin_iteration(source *self, uint64_t iteration);

/* Reads on where that was the last iteration of a block, and then returns true. */
bool source_end_iteration(source *self, uint64_t iteration);

/* Of the current iteration, or NULL. */
const pixel_check *source_pixel_check(source *self, uint64_t iteration);

/* What an iteration of the current block has changed in the watched fields; empty where that is
 * not stored. */
rp_bytes source_changes(const source *self, uint64_t iteration);

rp_bytes source_note_payload(const source *self, const source_note *note);

/* Exhausts the source. True where it held no more checks, events or expectations. */
bool source_skip_rest(source *self);

/* Of an exhausted source: whether the game quit in its last iteration. */
static inline bool source_ends_in_quit(const source *self)
{
    return self->error.status == RP_OK && self->end.kind == END_QUIT;
}

/* The number of iterations in the blocks so far. */
uint64_t source_length(const source *self);

/* Moves one that has just been opened to just before an iteration, or to its end. */
void source_skip_to(source *self, uint64_t iteration);

/* Goes on from a keyframe's record. */
void source_jump(source *self, const record *keyframe);

#endif
