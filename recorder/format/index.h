/* The index at the end of a large recording, which spares a reader the way through all of it. */
#ifndef RECORDER_FORMAT_INDEX_H
#define RECORDER_FORMAT_INDEX_H

#include "recorder/format/check_block.h"
#include "recorder/format/input_block.h"
#include "recorder/format/notes.h"

/* A smaller file is read through in a few milliseconds, and gets no index. */
#define SMALLEST_INDEXED_SIZE (4 * MIB)

enum {
    MAX_LISTED_MARKS = 1000,
    MAX_INDEXED_RECORDS = 1500, /* so that the index fits in a record that needs no allocation */
    MAX_INDEX_SIZE = (MAX_INDEXED_RECORDS + 11) * VARINT_MAX_SIZE
};

#define UNKNOWN_CHANNELS UINT32_MAX /* in an index of release 1 */

/* How much of each thing a recording holds. */
typedef struct tally {
    uint64_t checked_iterations;
    uint32_t channels; /* whose checks hold a value; or UNKNOWN_CHANNELS */
    uint64_t events;
    bool has_text; /* typed or dropped text, which may be private */
    uint64_t marks;
    uint64_t expectations;
    uint64_t keyframes;
    uint64_t screenshots;
    uint64_t pixel_checks;
    uint64_t pictures_on_card; /* iterations; of no meaning in a recording without rules */
} tally;

/* Counts a record by its type alone. What is inside a block is for the caller to add. */
void tally_record(tally *counted, uint8_t type);
void tally_checks(tally *counted, const check_block *block);
void tally_input(tally *counted, const input_block *block);

/* A zeroed one is that of an empty recording. */
typedef struct record_index {
    tally counted;
    size_t count; /* above MAX_INDEXED_RECORDS where they did not all fit */
    uint64_t offsets[MAX_INDEXED_RECORDS]; /* of every file, and of the first MAX_LISTED_MARKS */
} record_index;

void index_note_record(record_index *self, uint8_t type, uint64_t offset);

/* Appends the index to the payload of the end, unless it has overflowed. */
void index_encode(const record_index *self, buffer *out);

/* False where the end has no index. */
bool index_decode(record_index *self, const ending *end, uint64_t file_size);

#endif
