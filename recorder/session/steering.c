/* What the owner of a session can see of it, and do to it, while it runs. */
#include "recorder/session/session.h"

#include "common/iteration.h"
#include "recorder/session/private.h"

#include <assert.h>

rp_system *session_system(session *self)
{
    return &self->system;
}

const session_plan *session_plan_of(const rp_system *system)
{
    return &((const session *)system->tap_context)->plan;
}

session_status session_status_of(const session *self)
{
    return (session_status){
        .phase = self->phase,
        .reason = self->reason,
        .is_live = !self->system.replaying,
        .is_seeking = is_before_target(self),
        .has_sink = self->sink != NULL,
        .position = self->verdict.iterations,
        .target = self->target,
        .speed_percent = self->speed_percent,
        .system = &self->system,
        .sampled = &self->sampler,
        .judged = &self->verdict,
    };
}

uint32_t rp_mode(const rp_system *system)
{
    const session *self = system->tap_context;
    const run_options *options = self->plan.options;
    return (self->plan.is_plain ? RP_MODE_PLAIN : 0) | (options->record ? RP_MODE_RECORDING : 0) |
           (system->replaying ? RP_MODE_REPLAYING : 0) |
           (options->disable_display ? RP_MODE_HEADLESS : 0) |
           (system->clock.speed_percent == SPEED_UNLIMITED ? RP_MODE_FAST : 0) |
           (is_before_target(self) ? RP_MODE_SEEKING : 0);
}

bool session_is_stopping(const session *self)
{
    return self->interrupted || self->system.stopping;
}

void session_stop(session *self)
{
    self->system.stopping = true;
}

void session_wait(session *self)
{
    if (self->sink && self->phase == SESSION_LIVE)
        sink_flush(self->sink);
    link_note_heartbeat(self->plan.link);
}

void session_set_speed(session *self, uint32_t speed_percent)
{
    self->speed_percent = speed_percent;
    apply_speed(self);
}

void session_run_to(session *self, uint64_t position)
{
    self->target = position;
    apply_speed(self);
}

void session_draw_from(session *self, uint64_t position)
{
    self->drawn_from = position;
}

static bool restore(session *self, const seek_point *point)
{
    if (!playback_restore(&self->playback, point))
        return false;
    self->system.iteration = self->verdict.iterations = point->iteration;
    self->system.clock.spins = 0;
    link_note_progress(self->plan.link, point->iteration);
    apply_speed(self);
    system_begin_iteration(&self->system);
    return true;
}

bool session_restore_keyframe(session *self, uint64_t limit)
{
    assert(self->plan.replayed && !self->sink);
    if (self->playback.follower) /* the keyframes are not where they were */
        return true;
    seek_point point = seek_point_find(&self->plan.replayed->medium, limit);
    const bool usable = point.iteration == 0 || restore(self, &point);
    seek_point_clear(&point);
    return usable;
}

void session_skip_checks(session *self, skipped_checks skipped)
{
    checker *checking = &self->playback.checker;
    self->verdict.checked_from = skipped.until;
    if (skipped.screen)
        checking->suspended = CHANNEL_BIT(CHANNEL_SCREEN);
    if (skipped.audio)
        checking->channels &= ~CHANNEL_BIT(CHANNEL_AUDIO);
}
