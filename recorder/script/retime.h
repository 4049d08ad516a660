/* Moves the timed lines of a script, and leaves all else in its text as it is. */
#ifndef RECORDER_SCRIPT_RETIME_H
#define RECORDER_SCRIPT_RETIME_H

#include "common/bytes.h"
#include "recorder/format/move.h"

/* Appends the text of a script that compiles. A time keeps its form: a number, a step or a label.
 */
bool script_retime(rp_bytes text, const move *wanted, buffer *out, rp_error *error);

#endif
