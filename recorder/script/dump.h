/* Writes a recording as a script that compiles to the same run. */
#ifndef RECORDER_SCRIPT_DUMP_H
#define RECORDER_SCRIPT_DUMP_H

#include "recorder/recording.h"

/* Writes to a descriptor, which messages call `name`. It writes nothing of a damaged recording, or
 * of one whose script would be past a limit. */
bool script_dump(const recording *from, int descriptor, const char *name, rp_error *error);

#endif
