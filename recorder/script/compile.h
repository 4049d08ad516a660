/* Compiles a script into a recording. docs/scripts.md describes the language. */
#ifndef RECORDER_SCRIPT_COMPILE_H
#define RECORDER_SCRIPT_COMPILE_H

#include "common/bytes.h"
#include "common/error.h"
#include "common/units.h"

#define MAX_SCRIPT_SIZE (100 * MIB)
enum { MAX_NOTES_PER_ITERATION = 10000 }; /* marks and expectations */

/* Appends a whole recording without checks, which ends as END_OPEN. `path` serves messages, and the
 * `game` line. An error has the status RP_BAD_FILE, and reads "path:line: what is wrong". */
bool script_compile(const char *path, rp_bytes text, buffer *out, rp_error *error);

#endif
