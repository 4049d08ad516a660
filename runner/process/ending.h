/* Judges how a child has ended. */
#ifndef RUNNER_PROCESS_ENDING_H
#define RUNNER_PROCESS_ENDING_H

#include "runner/process/child_state.h"

/* Finds out where the child is stuck, before it is killed for that. */
void ending_note_hang(child *self);

/* Completes the child's verdict with what it could not say itself. */
void ending_judge(child *self, process_end end);

/* Prints the verdict's warnings from that one on, unless the child's output is captured. */
void ending_tell_warnings(const child *self, uint32_t first);

#endif
