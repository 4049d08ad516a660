/* Writes a recording as a script that compiles to the same run. */
#ifndef RECORDER_SCRIPT_DUMP_H
#define RECORDER_SCRIPT_DUMP_H

#include "recorder/recording.h"

/* Writes to a descriptor, which messages call `name`. Of a damaged recording it writes nothing. */
bool script_dump(const recording *from, int descriptor, const char *name, rp_error *error);

#endif
