/* What a session does in each iteration, and how it finds that the run is over. */
#include "recorder/session/tap.h"

#include "recorder/session/checkpoints.h"
#include "recorder/session/layer_hooks.h"
#include "recorder/session/phase.h"
#include "recorder/session/private.h"
#include "recorder/session/shifting.h"
#include "recorder/session/take_over.h"
#include "recorder/session/tap_files.h"

#include <inttypes.h>

static void copy_notes(session *self, record_type type)
{
    const source *from = &self->playback.source;
    for (size_t i = from->first_note; self->sink && i < from->end_note; i++) {
        if (from->notes.items[i].type == type && !from->notes.items[i].is_stored)
            sink_add_note(self->sink, type, source_note_payload(from, &from->notes.items[i]));
    }
}

/* Their marks and expectations go to the iteration before them. */
static void pass_over_dropped(session *self)
{
    while (playback_begin_dropped(&self->playback)) {
        copy_notes(self, RECORD_MARK);
        copy_notes(self, RECORD_EXPECT);
        playback_end_iteration(&self->playback);
    }
}

/* The sink gets the source's own entries, so that input keeps the times that it was given. */
static void begin_replayed_iteration(session *self)
{
    playback *replay = &self->playback;
    clock_measure_lag_ms(&self->system.clock); /* only so as not to race after a stall */
    if (self->phase == SESSION_AWAITING_QUIT)
        return;
    if (self->search) {
        shifting_begin_search(self);
        return;
    }
    pass_over_dropped(self); /* at the very start */
    playback_begin_iteration(replay);
    if (!self->sink)
        return;
    sink_follow_source(self->sink, replay->position);
    for (size_t i = 0; i < replay->fed_count; i++)
        sink_add_input(self->sink, &replay->fed[i]);
    if (!playback_is_in_added(replay))
        copy_notes(self, RECORD_MARK);
}

static void begin_live_iteration(session *self)
{
    rp_system *system = &self->system;
    const uint32_t behind_ms = system->iteration > 0 ? clock_measure_lag_ms(&system->clock) : 0;
    const uint32_t lag_ms = self->plan.ignores_lag ? 0 : behind_ms;
    if (self->sink)
        sink_keep_up(self->sink);
    if (self->sink && lag_ms > 0)
        sink_add_input(self->sink, &(input_entry){system->iteration, .lag_ms = lag_ms});
    clock_add_lag(&system->clock, lag_ms);
}

static void begin_iteration(void *context)
{
    session *self = context;
    if (self->phase == SESSION_REPLAYING && take_over_is_due(self))
        take_over_go_live(self);
    if (self->phase == SESSION_LIVE)
        begin_live_iteration(self);
    else if (self->phase != SESSION_ENDED)
        begin_replayed_iteration(self);
}

static bool is_asked_to_stop(const session *self)
{
    return self->interrupted || self->system.stopping ||
           self->system.iteration + 1 == self->plan.options->iterations.value;
}

/* The game's own pixels are checked anyway, so their likeness is stored only where it is asked for.
 * Live play that its parent shows is drawn in software too. */
static bool stores_pixel_check(const session *self)
{
    const run_options *options = self->plan.options;
    const screen_sampler *screen = &self->sampler.screen;
    const bool draws = options->granted.value & NEED_DRAWING;
    return screen_sampler_can_measure(screen) && options->disable_display &&
           (draws || (self->system.replaying && screen->origin != ORIGIN_PIXELS));
}

/* Calls cannot leave out the part of a picture that is excluded, but pixels can. */
static void note_origin(session *self)
{
    const screen_origin origin = self->sampler.screen.origin;
    screen_findings *found = &self->verdict.screen;
    found->is_drawn_by_library |= origin != ORIGIN_PIXELS;
    const run_options *options = self->plan.options;
    const bool is_live_play = options->record && !options_record_replay(options);
    found->needs_pixel_checks |=
        (self->header.channels & CHANNEL_BIT(CHANNEL_SCREEN)) &&
        !(is_live_play && stores_pixel_check(self)) &&
        (origin == ORIGIN_CARD || (origin == ORIGIN_CALLS && self->system.excluded.count > 0));
}

/* In a window the replay goes on to its end, after which the parent lets pixels decide. */
static void ask_for_drawing(session *self)
{
    if (self->plan.options->disable_display)
        rp_need(&self->system, NEED_DRAWING | (self->drawn_from > 0 ? NEED_EVERY_PICTURE : 0));
    else
        rp_wish(&self->system, NEED_DRAWING);
}

static void store_postponement(session *self, postponement made)
{
    if (!self->sink || made.duration_us == 0)
        return;
    buffer payload = {0};
    postponement_encode(&made, &payload);
    sink_add_note(self->sink, RECORD_POSTPONE, buffer_bytes(&payload));
    buffer_clear(&payload);
}

static void check(session *self, const samples *taken, const rp_frame *frame)
{
    playback *replay = &self->playback;
    store_postponement(self, self->system.postponing.made.stop);
    store_postponement(self, self->system.postponing.made.catch_up);
    if (frame)
        replay->checker.suspended &= ~CHANNEL_BIT(CHANNEL_SCREEN);
    if (!playback_is_in_added(replay)) {
        playback_judge_iteration(replay, taken);
        if (replay->needs_drawing)
            ask_for_drawing(self);
        link_note_compared(self->plan.link, &self->verdict.compared);
        copy_notes(self, RECORD_EXPECT);
        playback_end_iteration(replay);
    }
    if (replay->follower) {
        follower_end_iteration(replay->follower, &self->system, &self->sampler);
        pass_over_dropped(self);
    }
}

static void check_and_store(session *self, const rp_frame *frame, bool presented)
{
    rp_system *system = &self->system;
    const samples taken = sampler_take(&self->sampler, system, frame);
    if (system->over)
        return;
    note_origin(self);
    bool last = system->quitting || is_asked_to_stop(self);
    if (self->search) {
        shifting_end_search(self, presented);
    } else if (system->replaying) {
        check(self, &taken, frame);
        last |= self->playback.source.exhausted;
    }

    /* A take-over may show this picture again, and only pixels can check what OpenGL has drawn. */
    if (self->drawn_from > 0 && self->sampler.screen.origin == ORIGIN_CARD)
        screen_sampler_measure(&self->sampler.screen);
    if (self->sink)
        sink_end_iteration(self->sink, &taken, frame,
                           stores_pixel_check(self) ? &self->sampler.screen : NULL, presented,
                           last);
}

/* Whether a program quits after a frame shows only in what it does next. */
static void reach_end_of_source(session *self)
{
    if (self->plan.program && source_ends_in_quit(&self->playback.source))
        phase_enter(self, SESSION_AWAITING_QUIT);
    else
        phase_end(self, ENDED_BY_SOURCE);
}

static void decide_whether_over(session *self)
{
    if (self->system.quitting)
        phase_end(self, ENDED_BY_QUIT);
    else if (self->system.replaying && self->playback.source.exhausted && !take_over_is_due(self))
        reach_end_of_source(self);
    else if (is_asked_to_stop(self))
        phase_end(self, ENDED_BY_REQUEST);
}

static bool has_faulted(session *self)
{
    return fault_lock_is_held(&self->lock) && phase_follow_fault(self);
}

static void end_iteration(void *context, const rp_frame *frame, bool presented)
{
    session *self = context;
    if (has_faulted(self))
        return;
    if (self->phase == SESSION_AWAITING_QUIT) {
        phase_end(self, ENDED_BY_SOURCE);
        return;
    }
    if (self->system.replaying || self->sink)
        check_and_store(self, frame, presented);
    if (self->system.over || has_faulted(self))
        return;

    OBSERVERS_CALL(&self->observers, end_iteration, seen, frame);
    self->verdict.iterations = self->system.iteration + 1;
    link_note_progress(self->plan.link, self->verdict.iterations);
    if (self->verdict.iterations == self->target)
        apply_speed(self);
    if (self->system.replaying && self->playback.has_news) {
        self->playback.has_news = false;
        link_send_verdict(self->plan.link, LINK_VERDICT_SO_FAR, &self->verdict);
    }
    decide_whether_over(self);
}

static void between_iterations(void *context)
{
    OBSERVERS_CALL(&((session *)context)->observers, between_iterations, seen);
    checkpoints_pass(context);
}

static void gather(session *self)
{
    OBSERVERS_CALL(&self->observers, gather, seen);
}

/* The first poll gets a checkpoint, but not with a sink, which has the iteration's input already.
 */
static void before_sample(void *context)
{
    session *self = context;
    if (self->phase == SESSION_LIVE)
        gather(self);
    else if (self->system.iteration == 0 && !self->system.events.polled && !self->sink)
        checkpoints_pass(self);
}

static void ignored_input(void *context, const rp_event *event)
{
    OBSERVERS_CALL(&((session *)context)->observers, ignored_input, seen, event);
}

static void tap_input(void *context, const rp_event *event, uint32_t offset_us)
{
    session *self = context;
    if (self->sink)
        sink_add_input(self->sink, &(input_entry){self->system.iteration, 0, offset_us, *event});
}

static void tap_audio(void *context, const int16_t *sound, size_t frames)
{
    session *self = context;
    if (self->system.replaying || self->sink)
        sampler_hear(&self->sampler, sound, frames * self->system.audio.format.channels);
    OBSERVERS_CALL(&self->observers, sound, seen, sound, frames);
}

static source_note *find_mark(source *from, const char *name)
{
    for (size_t i = from->first_note; i < from->end_note; i++) {
        const char *marked;
        if (from->notes.items[i].type == RECORD_MARK &&
            mark_decode(&marked, source_note_payload(from, &from->notes.items[i])) &&
            strcmp(marked, name) == 0)
            return &from->notes.items[i];
    }
    return NULL;
}

/* The source's marks are copied after added iterations, unless the game has set them in those. */
static void tap_mark(void *context, const char *name)
{
    session *self = context;
    if (!self->sink)
        return;
    source_note *recorded = self->system.replaying ? find_mark(&self->playback.source, name) : NULL;
    if (recorded && !playback_is_in_added(&self->playback))
        return;
    if (recorded)
        recorded->is_stored = true;
    sink_add_mark(self->sink, name);
}

static void tap_wait(void *context, uint64_t start_us, uint64_t duration_us)
{
    const session *self = context;
    if (self->search)
        search_note_wait(self->search, start_us, duration_us);
}

static void tap_warning(void *context, const char *message)
{
    link_note_warning(((session *)context)->plan.link, message);
}

const tap session_tap = {
    .begin_iteration = begin_iteration,
    .input = tap_input,
    .audio = tap_audio,
    .mark = tap_mark,
    .recall_file = tap_recall_file,
    .keep_file = tap_keep_file,
    .end_iteration = end_iteration,
    .ignored_input = ignored_input,
    .between_iterations = between_iterations,
    .before_sample = before_sample,
    .waited = tap_wait,
    .warn = tap_warning,
};
