/* Spaces checkpoints by the time that they save, and exchanges the source and the observers. */
#include "recorder/session/checkpoints.h"

#include "common/os/exit.h"
#include "common/os/time.h"
#include "common/rules.h"
#include "recorder/checkpoint/checkpoint.h"
#include "recorder/session/observing.h"
#include "recorder/session/private.h"

#include <assert.h>

/* The time since the last checkpoint, against the time that making that one took. The last that a
 * run may leave is the most likely to be used. */
enum { COSTS_APART = 16, COSTS_BEFORE_LAST = 2, LEAST_COST_US = 1000 };

void rp_follow_checkpoints(rp_system *system, const checkpoint_hooks *hooks)
{
    const checkpoint_hooks **place = ((session *)system->tap_context)->checkpoints.hooks;
    size_t count = 0;
    while (place[count])
        count++;
    assert(count < MAX_CHECKPOINT_HOOKS);
    place[count] = hooks;
}

static bool has_gone_on(const session *self)
{
    return self->plan.options == &self->checkpoints.options;
}

static _Noreturn void give_up(const session *self)
{
    self->plan.link->progress->has_gone_on = false;
    os_exit_at_once();
}

static void go_on(session *self)
{
    checkpoint_state *state = &self->checkpoints;
    rp_error error;
    if (has_gone_on(self))
        recording_close(&state->replayed);
    else
        state->options = *self->plan.options;
    checkpoint_order_apply(&state->order, &state->options);
    self->plan.options = &state->options;
    self->plan.replayed = &state->replayed;
    if (!recording_open(&state->replayed, state->options.replay, &error) ||
        !playback_change_source(&self->playback, &state->replayed, &state->options) ||
        !observing_start_anew(self))
        give_up(self);
    link_send(self->plan.link, LINK_HELLO, &(buffer){0});
    link_send_verdict(self->plan.link, LINK_VERDICT_SO_FAR, &self->verdict);
    self->plan.link->progress->has_gone_on = true;
}

/* NULL where there is none. */
static const char *obstacle(const session *self)
{
    const conditions *fixed = &self->header.conditions;
    if (self->plan.link->progress->unpinned & UNPINNED_THREADS)
        return "some of its threads run free";
    if (fixed->is_unmodified && !(fixed->rules & RULE_PINNED_MACHINE))
        return "the recording has older rules, which `reprise update --upgrade` replaces";
    if (self->plan.options->granted.value & NEED_X_SERVER)
        return "it needs an X server";
    if (self->plan.options->allow_write.count > 0)
        return "--allow-write lets it change real files";
    return NULL;
}

/* The first saves the game's start. */
static bool is_due(const session *self, uint64_t since_us)
{
    const checkpoint_state *state = &self->checkpoints;
    const checkpoint_options *options = &self->plan.options->checkpoints;
    if (state->last_at_us == 0 || since_us >= COSTS_APART * state->cost_us)
        return true;
    return self->system.iteration == options->until.value &&
           (options->leaves_last || since_us >= COSTS_BEFORE_LAST * state->cost_us);
}

void checkpoints_pass(session *self)
{
    checkpoint_state *state = &self->checkpoints;
    const run_options *options = self->plan.options;
    if (!options->checkpoints.offer_descriptor.given || self->phase != SESSION_REPLAYING ||
        self->system.iteration > options->checkpoints.until.value || self->interrupted)
        return;
    const uint64_t idle_us = self->system.clock.idle_us; /* which a checkpoint would not save */
    const uint64_t now_us = os_now_us() - idle_us;
    if (!is_due(self, now_us - state->last_at_us))
        return;

    state->elapsed_us += state->last_at_us ? now_us - state->last_at_us : 0;
    const checkpoint_plan plan = {options,
                                  self->plan.link,
                                  self->plan.replayed->medium.descriptor,
                                  state->hooks,
                                  self->system.iteration,
                                  state->elapsed_us,
                                  self->header.conditions.is_unmodified};
    const char *reason = obstacle(self);
    if (reason)
        checkpoint_refuse(options, reason);
    const bool is_copy = !reason && checkpoint_leave(&plan, &state->order);
    if (is_copy)
        go_on(self);
    state->last_at_us = os_now_us() - idle_us;
    state->cost_us = state->last_at_us - (is_copy ? state->order.taken_at_us - idle_us : now_us);
    if (state->cost_us < LEAST_COST_US)
        state->cost_us = LEAST_COST_US;
}

void checkpoints_prepare_restart(const session *self)
{
    if (has_gone_on(self) && self->phase != SESSION_ENDED)
        give_up(self);
}

void checkpoints_clear(session *self)
{
    checkpoint_state *state = &self->checkpoints;
    if (has_gone_on(self))
        recording_close(&state->replayed);
    string_list_clear(&state->order.observer_arguments);
}
