/* Runs the two replays, one after the other. */
#include "runner/suite/pixel_trial.h"

#include "common/os/file.h"
#include "common/os/watchdog.h"

#include <stdlib.h>

typedef struct trial_run {
    pixel_trial *result;
    pool *workers;
    job now;
    watched_folder scratch;
    output_file file;
    void (*on_end)(void *user);
    void *user;
} trial_run;

static void finish(trial_run *self)
{
    output_discard(&self->file);
    watched_folder_close(&self->scratch);
    self->on_end(self->user);
    free(self);
}

static void end_comparison(void *user, const verdict *judged)
{
    trial_run *self = user;
    *self->result =
        (pixel_trial){judged->result != RESULT_ERROR, judged->differing.of[CHANNEL_SCREEN],
                      comparisons_checked(&judged->compared, CHANNEL_SCREEN)};
    finish(self);
}

static void end_recording(void *user, const verdict *judged)
{
    trial_run *self = user;
    if (verdict_status(judged) != RP_OK) {
        finish(self);
        return;
    }
    self->now.options.replay = self->file.path;
    self->now.user = self;
    self->now.on_end = end_comparison;
    pool_add(self->workers, &self->now);
}

static bool open_file(trial_run *self)
{
    char path[PATH_SIZE];
    rp_error error;
    return watched_folder_open(&self->scratch, &error) &&
           path_join(path, self->scratch.path, "pixels.rpr") &&
           output_open(&self->file, path, &error) && output_publish(&self->file, path, &error);
}

void pixel_trial_start(pixel_trial *self, pool *workers, const job *good, const job *now,
                       void (*on_end)(void *user), void *user)
{
    trial_run *run = malloc(sizeof *run);
    if (!run) {
        on_end(user);
        return;
    }
    *run = (trial_run){self, workers, *now, .file.descriptor = -1, .on_end = on_end, .user = user};
    if (!open_file(run)) {
        finish(run);
        return;
    }
    job work = *good;
    work.options.record = run->file.path;
    work.options.sink.descriptor = (optional_number){true, (uint64_t)run->file.descriptor};
    work.options.sink.screenshot_period_ms = (optional_number){true, 0};
    options_grant(&work.options, NEED_DRAWING);
    work.user = run;
    work.on_end = end_recording;
    pool_add(workers, &work);
}
