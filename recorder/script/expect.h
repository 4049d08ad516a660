/* The text of an expectation, "FIELD == VALUE", in scripts and on the command line. */
#ifndef RECORDER_SCRIPT_EXPECT_H
#define RECORDER_SCRIPT_EXPECT_H

#include "common/lines.h"
#include "recorder/format/notes.h"

/* Takes the rest of the line. The strings are the reader's, and valid until its next line. */
bool expectation_read(line_reader *in, expectation *expected);

/* Appends "expect FIELD == VALUE". */
void expectation_write(const expectation *expected, buffer *out);

#endif
