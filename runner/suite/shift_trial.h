/* Finds out whether shifts explain a replay that has diverged. One more replay searches for them,
 * and if that proposes any, a second follows them with all the usual checks. */
#ifndef RUNNER_SUITE_SHIFT_TRIAL_H
#define RUNNER_SUITE_SHIFT_TRIAL_H

#include "common/os/watchdog.h"
#include "runner/process/pool.h"

/* A zeroed one has not run, and may be cleared. */
typedef struct shift_trial {
    bool accepts_other_sound; /* for the caller to set */

    bool explains_all;
    rp_error trouble; /* for which it could not tell */
    verdict followed;
    char plan[PATH_SIZE]; /* for shift_options, until the trial is cleared */

    const verdict *plain;
    job work;
    pool *workers;
    buffer proposed;
    watched_folder scratch;
    void (*on_end)(void *user);
    void *user;
} shift_trial;

/* The same replay from its start, unseen and unheard, and leaving nothing behind. */
job shift_trial_job(const job *replay);

/* `plain` is the verdict of the job, and must last. `on_end` is called once, and at once where the
 * job has not diverged. */
void shift_trial_start(shift_trial *self, pool *workers, const job *replay, const verdict *plain,
                       void (*on_end)(void *user), void *user);

/* The same, and it waits for the end. */
void shift_trial_run(shift_trial *self, const job *replay, const verdict *plain);

/* Adds what was found to the job's verdict. Where shifts are allowed, they may make it a match. */
void shift_trial_amend(const shift_trial *self, bool is_allowed, verdict *judged);

void shift_trial_clear(shift_trial *self);

#endif
