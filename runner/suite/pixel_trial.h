/* Finds out whether other calls have drawn another picture, for a file without pixel checks. The
 * known-good build replays it into a scratch file that has them, and this build replays that. */
#ifndef RUNNER_SUITE_PIXEL_TRIAL_H
#define RUNNER_SUITE_PIXEL_TRIAL_H

#include "runner/process/pool.h"

/* A zeroed one has not run. */
typedef struct pixel_trial {
    bool is_done;
    channel_differences differing; /* of the screen */
    uint64_t compared;             /* iterations */
} pixel_trial;

/* The jobs are those of the two builds. `on_end` is called once, whether or not the trial is done.
 */
void pixel_trial_start(pixel_trial *self, pool *workers, const job *good, const job *now,
                       void (*on_end)(void *user), void *user);

#endif
