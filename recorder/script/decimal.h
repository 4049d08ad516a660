/* Numbers with up to four digits after the point, such as "-1.25". */
#ifndef RECORDER_SCRIPT_DECIMAL_H
#define RECORDER_SCRIPT_DECIMAL_H

#include "common/lines.h"

/* Takes a word as an exact number from `lowest` to `highest`, or fails and names `what`. */
bool decimal_read(line_reader *in, const char *what, int64_t lowest, int64_t highest,
                  int64_t *exact);

/* Appends a space and an exact number, with no more digits than it needs. */
void decimal_write(int64_t exact, buffer *out);

#endif
