/* The `save` and `pin` lines of a script. */
#ifndef RECORDER_SCRIPT_EMBEDDED_H
#define RECORDER_SCRIPT_EMBEDDED_H

#include "common/lines.h"
#include "recorder/format/notes.h"

/* Takes a name and a string, and appends that to the file of that name. */
bool embedded_read(file_set *files, file_kind kind, line_reader *in);

/* Appends whole lines: text as strings, and all else in hexadecimal. Compact lines are long, and
 * so repeat the name less often. It stops early once `out` is larger than a script may be. */
void embedded_write(const embedded_file *file, bool compact, buffer *out);

#endif
