/* Gathers input into blocks that are as large as they may be, for a recording without checks. */
#ifndef RECORDER_FORMAT_BLOCK_BUILDER_H
#define RECORDER_FORMAT_BLOCK_BUILDER_H

#include "recorder/format/input_block.h"
#include "recorder/format/writer.h"

enum { FULL_BLOCK_NOTES = 16384 };

/* Set the first two members, and zero the others. Any failure shows in the writer. */
typedef struct input_packer {
    writer *out;
    packing effort;

    input_block block;
    record_queue notes;
    buffer payload;
} input_packer;

/* Iterations must not decrease. A lag may come after the events of its iteration. */
void packer_add(input_packer *packer, const input_entry *entry);

/* Holds a record back until the block that covers its iteration is written. */
void packer_note(input_packer *packer, const record *note);

/* Writes all that lies before iteration `count`, which the clock reaches at `end_us`, or 0. */
void packer_flush(input_packer *packer, uint64_t count, uint64_t end_us);

/* The same, but only where FULL_BLOCK_NOTES notes are being held back. */
void packer_reach(input_packer *packer, uint64_t count, uint64_t end_us);

void packer_clear(input_packer *packer);

#endif
