/* A run in a child process, so that a crash or a hang is a result like any other. */
#ifndef RUNNER_CHILD_H
#define RUNNER_CHILD_H

#include "recorder/options.h"
#include "recorder/verdict.h"

enum { DEFAULT_TIMEOUT_SECONDS = 30 };

/* Runs the VM in a child, and waits for its verdict. A child that finishes no iteration for
 * `timeout_seconds` is killed. A deferred interruption asks the child to stop. */
void child_run(const run_options *options, uint64_t timeout_seconds, verdict *judged);

#endif
