/* Shrinks a failing recording or script by delta debugging. */
#ifndef RUNNER_MINIMIZE_MINIMIZE_H
#define RUNNER_MINIMIZE_MINIMIZE_H

#include "runner/minimize/failure.h"
#include "runner/minimize/trials.h"

typedef struct run_size {
    uint64_t events, iterations;
} run_size;

/* The caller fills in the first part, and zeroes the rest. */
typedef struct minimization {
    trial_runner *runs;
    uint64_t deadline_us; /* by os_now_us(), or NO_DEADLINE */
    void *user;
    void (*on_progress)(void *user, const struct minimization *so_far); /* or NULL */

    failure target; /* of no kind until the file is seen to fail */
    run_size before, after;
    uint64_t run_count; /* without those that ran in vain beside a better one */
    bool cut_short;     /* by the deadline or an interruption */
    bool unsteady;      /* what was written did not fail in its last run */
} minimization;

/* Writes the smallest run that fails as the file does: a script if the name ends in .rps. The
 * result does not depend on how many runs go on at a time. A file that does not fail is
 * RP_BAD_USAGE. */
bool minimize(minimization *progress, const char *path, const char *output, rp_error *error);

#endif
