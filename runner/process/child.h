/* The parent's side of one running job. */
#ifndef RUNNER_PROCESS_CHILD_H
#define RUNNER_PROCESS_CHILD_H

#include "runner/process/child_state.h"

/* Takes what the child has sent, and kills it if its time is up. False once it has ended. */
bool child_attend(child *self, uint64_t elapsed_us);

/* Asks it to end cleanly. It is killed if it does not. */
void child_stop(child *self);

/* Ends what is left of its process group, judges it, and frees what it holds. Then it calls on_end,
 * or else returns true with the job that has to run in its place. */
bool child_finish(child *self, job *next);

#endif
