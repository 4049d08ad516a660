/* What the parent does for the recording that a program makes, and for the files that it has used.
 */
#ifndef RUNNER_PROCESS_CHILD_FILES_H
#define RUNNER_PROCESS_CHILD_FILES_H

#include "runner/process/child_state.h"

/* For a replay that records: a confined program could not make the file. */
bool child_open_recording(child *self, rp_error *error);

/* That file gets its name when the child would have given it one. */
void child_name_recording(child *self, bool has_ended);

/* Once the recording has its name, if it is to get one here. */
void child_conclude_files(child *self);

#endif
