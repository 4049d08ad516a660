/* The quotes that people and word processors put around the value of an expectation. */
#ifndef RECORDER_CHECKS_QUOTES_H
#define RECORDER_CHECKS_QUOTES_H

#include "recorder/format/notes.h"

/* Decodes the string in single or curly quotes that `size` bytes start with, as one in double
 * quotes would be. Returns its size with the quotes; 0 where there is none, or it is malformed. */
size_t quotes_read(const char *text, size_t size, char out[EXPECTED_VALUE_SIZE]);

/* Release 1 stored such a string as a word, with its quotes. This gives what was meant, whose value
 * may be in `storage`. */
expectation quotes_resolve(const expectation *stored, char storage[EXPECTED_VALUE_SIZE]);

/* Whether a word without quotes holds something that was hardly meant to be part of the value: a
 * stray quote, a bracket or separator at either end, or an invisible character. */
bool quotes_are_needed(const char *word);

#endif
