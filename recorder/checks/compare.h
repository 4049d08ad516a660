/* Compares the game's fields with recorded ones, and with expectations. */
#ifndef RECORDER_CHECKS_COMPARE_H
#define RECORDER_CHECKS_COMPARE_H

#include "recorder/checks/verdict.h"
#include "recorder/format/notes.h"

/* Lists in `found` the checked values of `recorded` that are different or missing now. Each field
 * gets its first one before any gets a second, so that one large array cannot crowd out the rest.
 */
void compare_fields(const field_table *recorded, const field_table *now, divergence *found);

/* Whether two keyframes hold the same whole state, in whatever order they list their fields. */
bool compare_keyframes(rp_bytes first, rp_bytes second);

/* Whether the value at an index meets an expectation. If not, `actual` says what it is. One that
 * does not fit the field, such as `!= 2.5` for an integer, is never met. */
bool compare_expected(const expectation *expected, const field *column, size_t index,
                      char actual[FIELD_VALUE_SIZE]);

#endif
