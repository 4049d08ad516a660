/* Visits what a session carries over a restart. What belongs to the process stays behind: its
 * timers, sound, picture and the controls that it has seen. */
#include "recorder/session/resume.h"

#include "common/os/descriptors.h"
#include "common/state.h"
#include "recorder/session/phase.h"
#include "recorder/session/private.h"
#include "recorder/session/shifting.h"

static void visit_phase(session *self, rp_state *state)
{
    int32_t phase = (int32_t)self->phase;
    rp_state_range(state, "phase", &phase, SESSION_REPLAYING, SESSION_LIVE);
    if (phase != (int32_t)self->phase)
        phase_enter(self, (session_phase)phase);
}

static void visit_clock(virtual_clock *clock, rp_state *state)
{
    rp_state_u64(state, "now_us", &clock->now_us);
    rp_state_u64(state, "start_us", &clock->start_us);
    rp_state_u32(state, "lag_ms", &clock->lag_ms);
    rp_state_u32(state, "delay_us", &clock->delay_us);
    rp_state_bool(state, "was_read", &clock->was_read);
}

/* A replay has scheduled all of the iteration's events, and a live run must not sample twice at one
 * time. */
static void visit_events(event_manager *events, rp_state *state)
{
    STATE_PLAIN_LIST(state, "waiting", &events->waiting.list);
    STATE_PLAIN(state, "first_waiting", &events->waiting.head);
    rp_state_bool(state, "polled", &events->polled);
    rp_state_u64(state, "sampled_at_us", &events->sampled_at_us);
    STATE_PLAIN(state, "sampled_count", &events->sampled_count);
    STATE_PLAIN(state, "delivered_count", &events->delivered_count);
}

/* The hash of the iteration's sound so far stands in for that sound. */
static void visit_sound(sampler *sampled, rp_state *state)
{
    enum { PARTS = 4, PART_BITS = 16 };
    uint64_t hash = sampled->heard ? XXH3_64bits_digest(sampled->audio) : 0;
    rp_state_u64(state, "sound", &hash);
    for (int i = 0; rp_state_loading(state) && hash != 0 && i < PARTS; i++)
        sampler_hear(sampled, &(int16_t){(int16_t)(hash >> i * PART_BITS)}, 1);
}

static void visit_playback(playback *replay, rp_state *state)
{
    checker *checking = &replay->checker;
    rp_state_u64(state, "position", &replay->position);
    rp_state_u64(state, "matches_until", &replay->matches_until);
    rp_state_u32(state, "channels", &checking->channels);
    rp_state_u32(state, "suspended", &checking->suspended);
    rp_state_u32(state, "differed", &checking->differed);
    rp_state_array(state, "digests", RP_U64, checking->digests, SAMPLED_CHANNEL_COUNT);
    state_buffer(state, "field_names", &checking->field_names);
    rp_state_bool(state, "has_warned_of_screen", &replay->has_warned_of_screen);
    rp_state_bool(state, "wants_keyframes", &replay->source.wants_keyframes);
    STATE_PLAIN_LIST(state, "files", &replay->files.found);
    rp_state_bool(state, "searched_all", &replay->files.searched_all);
}

static void visit(void *user, rp_state *state)
{
    session *self = user;
    visit_phase(self, state);
    rp_state_u32(state, "restarts", &self->restarts);
    rp_state_u32(state, "speed_percent", &self->speed_percent);
    rp_state_u64(state, "iteration", &self->system.iteration);
    visit_clock(&self->system.clock, state);
    visit_events(&self->system.events, state);
    visit_sound(&self->sampler, state);
    visit_playback(&self->playback, state);
    shifting_visit(self, state);
    rp_state_begin_group(state, "verdict");
    verdict_visit(&self->verdict, state);
    rp_state_end(state);
    kept_files_visit(&self->kept, state);

    rp_error error;
    const bool was_taken_over = self->phase == SESSION_LIVE && self->plan.options->record;
    if (!self->sink && was_taken_over && !phase_open_sink(self, &error))
        rp_state_fail(state, "out of memory");
    if (!self->sink)
        return;
    rp_state_begin_group(state, "sink");
    sink_visit(self->sink, state);
    rp_state_end(state);
}

bool resume_save(session *self, buffer *out, rp_error *error)
{
    if (self->sink)
        sink_flush(self->sink);
    return state_encode(visit, self, out, error);
}

bool resume_load(session *self, rp_bytes position, rp_error *error)
{
    cursor in = cursor_over(position);
    if (!state_decode(visit, self, &in, NULL, error))
        return error_prefix(error, "the run cannot go on after the game's restart: ");
    os_keep_on_exec(resume_sink_descriptor(self), false);
    self->restarts++;
    self->system.clock.restart_us = self->system.clock.now_us;
    if (self->system.replaying) {
        source_skip_to(&self->playback.source, self->playback.position);
        source_begin_iteration(&self->playback.source, self->playback.position);
    }
    return true;
}

int resume_sink_descriptor(const session *self)
{
    const optional_number waiting = self->plan.options->sink.descriptor;
    if (self->sink)
        return sink_descriptor(self->sink);
    return waiting.given ? (int)waiting.value : -1;
}
