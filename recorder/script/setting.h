/* The `set` lines of a script. */
#ifndef RECORDER_SCRIPT_SETTING_H
#define RECORDER_SCRIPT_SETTING_H

#include "common/lines.h"
#include "common/list.h"

/* Takes a key and its value, from a line whose blanks are widened. */
bool setting_read(string_list *settings, line_reader *in);

/* Appends the whole line for "key=value". */
void setting_write(const char *assignment, buffer *out);

#endif
