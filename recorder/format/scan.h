/* Reads records as the reader does, but decodes each one and checks that they fit together. */
#ifndef RECORDER_FORMAT_SCAN_H
#define RECORDER_FORMAT_SCAN_H

#include "recorder/format/check_block.h"
#include "recorder/format/index.h"
#include "recorder/format/input_block.h"
#include "recorder/format/notes.h"
#include "recorder/format/picture.h"
#include "recorder/format/pixel_block.h"
#include "recorder/format/reader.h"

#define RECORD_BIT(type) (UINT32_C(1) << (type))

typedef struct scan {
    uint32_t unwanted; /* for the caller to set: types that are found, but not decoded */

    /* The last record and its payload, and the one member below that its type fills in. */
    record found;
    rp_bytes payload;
    input_block input;
    check_block checks;
    const char *mark;
    expectation expected;
    postponement postponed;
    embedded_file file;
    ending end;
    picture screenshot;
    uint32_t pixel_check_count;

    uint64_t iterations;   /* that the input covers without a gap */
    bool input_broken;     /* no more input will be accepted */
    uint32_t lost_streams; /* those that have lost a record, a bit each */

    reader *in;
    bool seen_header;
    uint64_t expected_iterations; /* those that the expectations so far need */
    bool checks_waiting;          /* for their input */
    bool checks_short;            /* the last block had an iteration that never finished */
    size_t notes_size;            /* of the block so far */
    uint32_t skipped;             /* the streams whose last record was no good */
} scan;

/* NULL where memory ran out. The medium must outlive the scan. */
scan *scan_new(const medium *from);
void scan_free(scan *self);

/* A record that is malformed or does not fit is damage, and leaves a gap in its stream. */
read_result scan_next(scan *self, rp_error *error);

/* Adds what is inside the last record, for a writer that copies it. */
void scan_tally(const scan *self, tally *counted);

/* Goes on from a keyframe's record. */
void scan_jump(scan *self, const record *keyframe);

#endif
