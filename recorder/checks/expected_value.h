/* Makes the expectation that a value is what it is now. */
#ifndef RECORDER_CHECKS_EXPECTED_VALUE_H
#define RECORDER_CHECKS_EXPECTED_VALUE_H

#include "common/error.h"
#include "common/fields.h"

/* Whether a field is one array of bytes, so that an index is an address. */
bool field_is_memory(const field *column);

/* field_value_name(), but with such an address in hexadecimal: "ram[0x1f0]". */
void expected_value_name(const field *column, size_t index, char out[FIELD_NAME_SIZE]);

/* Appends the payload of a RECORD_EXPECT that only this value meets. The field is one of the table,
 * and the index is below its count. Fails with RP_BAD_USAGE where no expectation can say it: for
 * NaN, for a very long text, and for a value that has no name of its own. */
bool expected_value_encode(const field_table *table, const field *column, size_t index,
                           buffer *payload, rp_error *error);

#endif
