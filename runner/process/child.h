/* The parent's side of one running job. */
#ifndef RUNNER_PROCESS_CHILD_H
#define RUNNER_PROCESS_CHILD_H

#include "common/os/path.h"
#include "common/os/process.h"
#include "recorder/session/link.h"
#include "runner/process/job.h"

typedef struct child {
    job work;
    process_id id;
    char scratch[PATH_SIZE]; /* "" unless the job has a program */
    uint64_t started_at_us;
    int report, output; /* the pipes that are read, or -1 */
    int shared;         /* the descriptor of the progress */
    link_progress *progress;
    buffer received, captured;
    bool output_was_cut;

    verdict judged;
    rp_error refusal; /* see link_send_refusal() */
    bool said_hello, has_verdict;

    uint64_t iterations, heartbeats; /* as last seen */
    uint64_t idle_us;                /* since either changed */
    uint64_t stall_us;               /* the part of that in which it did not wait for a core */
    uint64_t processor_us;           /* that it had used when it was last seen */
    uint64_t ending_us;              /* for which it has been expected to end */
    uint64_t longest_stall_us;
    bool asked_to_stop, timed_out, was_killed;
} child;

/* Whether or not it starts, child_finish() must follow. */
bool child_start(child *self, const job *work);

/* Takes what the child has sent, and kills it if its time is up. False once it has ended. */
bool child_attend(child *self, uint64_t elapsed_us);

/* Asks it to end cleanly. It is killed if it does not. */
void child_stop(child *self);

/* Ends what is left of its process group, judges it, calls on_end, and frees what it holds. */
void child_finish(child *self);

#endif
