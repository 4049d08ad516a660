/* Runs a replay up to an iteration, and hands it to gdb there. */
#ifndef RUNNER_DEBUG_DEBUG_H
#define RUNNER_DEBUG_DEBUG_H

#include "runner/process/job.h"

/* False where gdb is not installed. */
bool debug_find_gdb(rp_error *error);

/* Takes standard input away from this process, so that no game reads the commands that are meant
 * for gdb. The caller closes the descriptor. */
int debug_take_input(void);

/* Returns once gdb has quit, which reads from `input`. The caller defers interruptions, but Ctrl+C
 * is gdb's from its start. False where gdb never started, or has failed. */
bool debug_run(const job *replay, uint64_t iteration, int input, rp_error *error);

#endif
