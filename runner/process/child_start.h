/* Starts the child of a job: anew, or from a checkpoint. */
#ifndef RUNNER_PROCESS_CHILD_START_H
#define RUNNER_PROCESS_CHILD_START_H

#include "runner/process/child_state.h"

/* Whether or not it starts, child_finish() must follow. */
bool child_start(child *self, const job *work);

#endif
