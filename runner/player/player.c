/* Opens, steps and closes the player, and holds what playback and recording have in common. */
#include "runner/player/parts.h"

#include "common/os/descriptors.h"
#include "common/os/process.h"
#include "common/text.h"

#include <stdarg.h>
#include <stdio.h>

/* Runs that are being killed must not keep the next one waiting. */
enum { MOST_RUNS = 8, CLOSING_STEP_US = 10000 };

bool player_open(player *self, const job *work, rp_error *error)
{
    const run_options *options = &work->options;
    *self = (player){.speed = options->fast ? UNLIMITED_STEP : REAL_TIME_STEP,
                     .work = *work,
                     .runs = pool_new(MOST_RUNS),
                     .store.budget = (uint64_t)DEFAULT_CHECKPOINT_MEMORY_MIB << 20,
                     .replayed.medium.descriptor = -1};
    self->work.options.disable_display = true;
    options_grant(&self->work.options, NEED_DRAWING);
    if (!(self->runs || error_no_memory(error)) || !store_open(&self->store, error) ||
        (options->replay && !replayed_open(self, options->replay, error)))
        return false;
    if (options->record)
        start_recording(self);
    else
        self->wanted = options->from.value + 1;
    return true;
}

void player_step(player *self, uint64_t longest_us)
{
    if (os_interruption() || (self->closes_after_rewind && !self->is_rewinding))
        player_stop(self);
    if (self->is_closed)
        return;
    if (self->is_recording)
        steer_recording(self);
    else if (!self->is_closing)
        steer_playback(self);
    if (self->run) {
        self->run->speed = self->speed;
        self->run->wants_fields = self->wants_fields;
    }
    const uint64_t news = self->news;
    if (!pool_step(self->runs, longest_us) && self->news == news)
        os_wait_readable(NULL, 0, longest_us);
    if (!self->is_recording && !self->is_closing && !self->is_closed && self->news != news)
        steer_playback(self);
    self->needs_own_window = self->run && self->run->ignores_orders;
    self->is_closed |= self->needs_own_window || (self->is_closing && !self->run);
}

void player_stop(player *self)
{
    if (self->is_rewinding && !self->closes_after_rewind && !os_interruption()) {
        self->closes_after_rewind = true;
        return;
    }
    const bool is_unwanted =
        self->is_recording ? self->is_rewinding && self->then == THEN_CLOSE : self->is_draft;
    self->is_closing = true;
    if (is_unwanted) {
        run_abandon(self->run);
        self->run = NULL;
    } else if (self->run) {
        run_stop(self->run);
    }
}

/* A command that only records says nothing of the replays in between, unless one has failed. */
static void conclude_recording(const player *self, verdict *judged)
{
    *judged = self->recorded;
    if (self->run_count > 1 && verdict_status(judged) == RP_OK)
        judged->message[0] = '\0';
    if (self->results.has_failed)
        verdict_note(judged, RESULT_MATCH, "a replay of it has failed: %s",
                     self->results.failure.message);
}

static void conclude(player *self, verdict *judged)
{
    const run_options *options = &self->work.options;
    if (self->has_been_live && options->replay)
        outcome_note_recording(&self->results, &self->recorded);
    if (options->replay)
        outcome_conclude(&self->results, judged);
    else
        conclude_recording(self, judged);
    if (options->replay && !self->results.has_verdict && !self->results.has_failed)
        verdict_note(judged, RESULT_UNCHECKED, "only edited input has been replayed");
    if (*self->made && (!options->record || strcmp(options->record, self->made) != 0))
        verdict_note(judged, RESULT_MATCH, "recorded in %s", self->made);
}

void player_close(player *self, verdict *judged)
{
    if (self->runs && !self->needs_own_window)
        player_stop(self);
    while (self->runs && !self->is_closed)
        player_step(self, CLOSING_STEP_US);
    run_abandon(self->run);
    if (self->runs)
        pool_step(self->runs, 0);
    pool_free(self->runs);
    conclude(self, judged);

    store_close(&self->store);
    history_clear(&self->history);
    takes_clear(&self->takes);
    views_drop_after(&self->views, 0);
    game_view_assign(&self->view, NULL);
    shared_picture_assign(&self->picture, NULL);
    summary_clear(&self->outline);
    recording_close(&self->replayed);
}

/* ---- Looking at it ---- */

uint64_t player_position(const player *self)
{
    if (self->wanted)
        return self->wanted;
    return self->view ? self->view->of.position : 0;
}

bool player_is_seeking(const player *self)
{
    return self->wanted || !self->view;
}

float player_seek_share(const player *self)
{
    const uint64_t position = player_position(self);
    if (!self->run || self->run->position >= position)
        return 0;
    return (float)self->run->position / (float)position;
}

bool player_is_still(const player *self)
{
    if (!self->is_paused || player_is_seeking(self))
        return false;
    if (!self->is_recording)
        return !self->follows_run;
    return player_is_live(self) && self->run->is_held && self->run->position >= self->run->limit;
}

bool player_is_live(const player *self)
{
    const remote_run *run = self->run;
    return self->is_recording && run && !self->wanted && !run->stopped_at_us &&
           (!*run->replay || run->has_gone_live || run->shown_from > 0);
}

const game_view *player_view_before(const player *self)
{
    return self->view ? views_find(&self->views, self->view->of.position - 1, true) : NULL;
}

/* ---- Steering it ---- */

void player_tell(player *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->notice, sizeof self->notice, format, arguments);
    va_end(arguments);
    self->news++;
}

void player_pause(player *self, bool is_paused)
{
    if (!is_paused && !self->is_recording && player_position(self) >= self->reachable)
        player_seek(self, 0);
    self->is_paused = is_paused;
    self->is_touched = true;
    player_tell(self, "%s", "");
}
