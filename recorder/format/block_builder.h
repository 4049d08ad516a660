/* Gathers input into blocks that are as large as they may be, for a recording without checks. */
#ifndef RECORDER_FORMAT_BLOCK_BUILDER_H
#define RECORDER_FORMAT_BLOCK_BUILDER_H

#include "recorder/format/input_block.h"
#include "recorder/format/writer.h"

enum { FULL_BLOCK_NOTES = 16384 };

/* Set the first two members, and zero the others. Any failure shows in the writer. */
typedef struct block_builder {
    writer *out;
    packing effort;

    input_block block;
    record_queue notes;
    buffer payload;
} block_builder;

/* Iterations must not decrease. A lag may come after the events of its iteration. */
void block_builder_add(block_builder *builder, const input_entry *entry);

/* Holds a record back until the block that covers its iteration is written. */
void block_builder_note(block_builder *builder, const record *note);

/* Writes all that lies before iteration `count`, which the clock reaches at `end_us`, or 0. */
void block_builder_flush(block_builder *builder, uint64_t count, uint64_t end_us);

/* The same, but only where FULL_BLOCK_NOTES notes are being held back. */
void block_builder_reach(block_builder *builder, uint64_t count, uint64_t end_us);

void block_builder_clear(block_builder *builder);

#endif
