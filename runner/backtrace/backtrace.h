/* Turns the stack that a game has left into a backtrace. */
#ifndef RUNNER_BACKTRACE_BACKTRACE_H
#define RUNNER_BACKTRACE_BACKTRACE_H

#include "common/os/stack_record.h"
#include "recorder/checks/verdict.h"

/* The record may hold anything, and is made sound. Its files are read now. The note of the result
 * says what is missing, up to the whole stack. */
void backtrace_from_record(backtrace_list *out, stack_record *record);

#endif
