/* Judges how a child has ended. */
#ifndef RUNNER_PROCESS_ENDING_H
#define RUNNER_PROCESS_ENDING_H

#include "runner/process/child_state.h"

/* Completes the child's verdict with what it could not say itself. */
void ending_judge(child *self, process_end end);

#endif
