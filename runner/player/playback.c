/* Gets the views that playback wants: from those that are kept, or else from a run. */
#include "runner/player/playback.h"

#include "common/os/time.h"
#include "runner/player/replayed.h"

enum {
    /* A drag that started a run for each of its targets would never show a picture. */
    SEEK_PATIENCE_US = 200000,

    /* A pause keeps that many views before the one shown, and fetches some more at a time. */
    KEPT_BEFORE = 16,
    FETCHED_AT_ONCE = 24,
    QUICK_SEEK_US = 1000000
};

/* ---- What a run tells ---- */

static void take_view(void *user, game_view *view)
{
    player *self = user;
    const uint64_t position = view->of.position;
    views_add(&self->views, view, player_position(self));
    self->news++;
    self->seeks_quickly = self->run->start_up_us < QUICK_SEEK_US || self->store.kept.count > 1;
    if (self->follows_run && position >= self->run->shown_from) {
        self->wanted = 0;
        player_show(self, view);
    }
    self->follows_run &= !(view->of.is_held && self->run->limit != NO_LIMIT);
}

static void take_failure(void *user, const verdict *judged)
{
    player *self = user;
    if (player_replays_own_file(self))
        outcome_note_failure(&self->own_results, judged);
    if (!outcome_note_failure(&self->results, judged))
        return;
    self->failed_run = self->run_count;
    self->news++;
    if (!self->work.options.hold || self->work.options.fast || self->is_paused)
        return;
    const bool is_at_it = self->follows_run && !self->wanted;
    player_pause(self, true);
    if (is_at_it)
        player_seek(self, (int64_t)outcome_failure_position(&self->results));
}

/* A run starts again where its failure may have come from what it was not granted. */
static void take_restart(void *user)
{
    player *self = user;
    if (self->failed_run == self->run_count) {
        views_drop_after(&self->views, 0);
        self->results.has_failed = false;
        self->own_results.has_failed &= !player_replays_own_file(self);
    }
    if (self->follows_run && self->view)
        self->run->shown_from = player_position(self);
    self->run->started_at_us = os_now_us();
}

static void take_end(void *user, const verdict *judged)
{
    player *self = user;
    const bool was_stopped = self->run->stopped_at_us != 0;
    options_grant(&self->work.options, judged->granted);
    take_failure(self, judged);
    if (!self->is_draft)
        outcome_note_replay(&self->results, judged);
    if (player_replays_own_file(self))
        outcome_note_replay(&self->own_results, judged);
    self->run = NULL;
    self->news++;
    if (was_stopped)
        return;
    self->reachable = judged->iterations;
    self->follows_run = false;
    self->is_closed |= judged->iterations == 0 && !self->is_draft;
    self->is_closed |= !self->is_touched;
    self->is_paused = true;
}

/* ---- Steering it ---- */

static bool can_run_on(const player *self, uint64_t position, uint64_t start)
{
    const remote_run *run = self->run;
    if (!run)
        return false;
    if (run->is_held && run->position == position)
        return true;
    const bool passes_it = run->position < position && run->shown_from <= position;
    const bool is_on_its_way = !run->has_sent_view && run->shown_from + FETCHED_AT_ONCE > position;
    return passes_it && (run->position + FETCHED_AT_ONCE >= start || is_on_its_way);
}

/* Has a run send the views from one position to another. False where that has to wait. */
static bool fetch(player *self, uint64_t first, uint64_t limit)
{
    static const run_listener listener = {.on_view = take_view,
                                          .on_failure = take_failure,
                                          .on_restart = take_restart,
                                          .on_end = take_end};
    uint64_t start;
    job work = replayed_job_to(self, first, &start);
    if (!can_run_on(self, first, start)) {
        const remote_run *run = self->run;
        if (self->is_scrubbing && run && !run->has_sent_view &&
            os_now_us() - run->started_at_us < SEEK_PATIENCE_US)
            return false;
        if (replayed_follow_changes(self) && !self->is_closed)
            work = replayed_job_to(self, first, &start);
        if (self->is_closed || !player_start_run(self, work, listener, first))
            return false;
    }
    self->run->shown_from = first;
    self->run->limit = limit;
    self->run->is_held &= self->run->position >= limit;
    return true;
}

static bool is_fetching(const player *self, uint64_t position)
{
    const remote_run *run = self->run;
    return run && run->shown_from <= position && position <= run->limit && run->limit != NO_LIMIT &&
           run->position <= position;
}

static void seek(player *self)
{
    game_view *kept = views_find(&self->views, self->wanted, self->wants_fields);
    if (kept) {
        player_show(self, kept);
        self->wanted = 0;
    } else if (!is_fetching(self, self->wanted)) {
        fetch(self, self->wanted, self->wanted);
    }
}

/* A scrub shows whatever it gets near its target. */
static void show_while_scrubbing(player *self)
{
    game_view *last = self->run ? views_find(&self->views, self->run->position, false) : NULL;
    if (self->is_scrubbing && self->wanted && last && last != self->view)
        player_show(self, last);
}

/* So that a step back finds its view, and the watch what has changed. */
static void fetch_views_before(player *self)
{
    const uint64_t position = self->view->of.position;
    const uint64_t fitting = VIEW_BUDGET / (self->view->size + 1) / 4;
    const uint64_t kept_before = fitting < KEPT_BEFORE ? fitting : KEPT_BEFORE;
    const uint64_t at_once = fitting < FETCHED_AT_ONCE ? fitting : FETCHED_AT_ONCE;
    if (!self->seeks_quickly || self->is_scrubbing || (self->run && !self->run->is_held))
        return;
    for (uint64_t missing = position - 1; missing > 0 && missing + kept_before >= position;
         missing--) {
        if (!views_find(&self->views, missing, self->wants_fields)) {
            fetch(self, missing > at_once ? missing - at_once + 1 : 1, missing);
            return;
        }
    }
}

static void play_on(player *self)
{
    const uint64_t next = self->wanted ? self->wanted : self->view->of.position + 1;
    if (next > self->reachable) {
        self->is_paused = true;
        self->news++;
    } else if (!self->follows_run || self->run->limit != NO_LIMIT) {
        self->follows_run = fetch(self, next, NO_LIMIT);
    }
}

void steer_playback(player *self)
{
    if (self->wanted > player_last_position(self) && player_last_position(self) > 0 &&
        (self->is_paused || self->reachable != NO_LIMIT))
        self->wanted = player_last_position(self);
    if (self->reachable == 0)
        return;

    if (!self->is_paused && !self->is_scrubbing) {
        play_on(self);
    } else if (self->wanted) {
        self->follows_run = false;
        seek(self);
        show_while_scrubbing(self);
    } else if (self->follows_run) {
        self->run->limit = 0;
    } else if (self->wants_fields && !self->view->of.has_fields) {
        self->wanted = self->view->of.position;
    } else {
        fetch_views_before(self);
    }
    if (self->run && self->run->limit == NO_LIMIT && !self->follows_run)
        self->run->limit = 0;
}
