/* Seeded recordings with every kind of record in them, for property tests. */
#ifndef TEST_RECORDER_FORMAT_SPECIMEN_H
#define TEST_RECORDER_FORMAT_SPECIMEN_H

#include "recorder/format/input_block.h"
#include "recorder/summary.h"

enum { UNKNOWN_RECORD_TYPE = SKIPPABLE_BIT + 1, BLOCKS_PER_KEYFRAME = 2 };

/* A recording's bytes, and the input that went into them as `count` iterations in one block. */
typedef struct specimen {
    buffer bytes;
    input_block input;
} specimen;

void specimen_make(specimen *made, uint64_t seed, size_t blocks);
void specimen_clear(specimen *made);

/* These work on files in the current folder, and abort where the test cannot go on. */
void write_test_file(const char *path, rp_bytes bytes);
void write_test_text(const char *path, const char *text);

/* False with an error where the file cannot be opened, or is refused. Clear the summary anyway. */
bool summarize_file(const char *path, summary *found, rp_error *error);

/* Whether the file is whole, and holds just the input of `expected` that comes before `count`. */
bool file_has_input(const char *path, const input_block *expected, uint64_t count);

/* The number of records of a type in a whole file. */
size_t count_records(const char *path, uint8_t type);

#endif
