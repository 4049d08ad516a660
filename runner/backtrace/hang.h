/* Finds out where a game that hangs is stuck. */
#ifndef RUNNER_BACKTRACE_HANG_H
#define RUNNER_BACKTRACE_HANG_H

#include "recorder/session/link.h"

/* Fills in the stack's record if it can. The game has to be killed afterwards. */
void hang_record_stack(link_stack *stack, process_id game);

#endif
