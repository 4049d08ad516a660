/* Changes when the callbacks are due. The clock itself stays as it is. */
#include "common/postpone.h"

#include "common/callbacks.h"
#include "common/units.h"

static void move_timer(rp_timer *timer, int64_t duration_us)
{
    const int64_t due_us = (int64_t)timer->due_us + duration_us;
    timer->due_us = due_us > 0 ? (uint64_t)due_us : 0;
    timer->postponed_us += duration_us;
}

static void move_sound(audio_stream *audio, int64_t duration_us)
{
    audio->start_us += (uint64_t)duration_us;
    audio->postponed_us += duration_us;
}

static void postpone(rp_system *system, int64_t duration_us)
{
    for (rp_timer *timer = system->timers.first; timer; timer = timer->next) {
        if (timer->period_us > 0)
            move_timer(timer, duration_us);
    }
    if (system->audio.function)
        move_sound(&system->audio, duration_us);
}

static int64_t within(int64_t value, int64_t highest)
{
    return value < 0 ? 0 : value < highest ? value : highest;
}

void postpone_in_step(rp_system *system, uint32_t step_us)
{
    postponing *self = &system->postponing;
    postponement *stop = &self->left.stop;
    int64_t still_us;
    if (self->has_budget) {
        const bool is_saved = self->saves_budget && system->clock.padding_us == 0;
        still_us = step_us - (is_saved ? 0 : within(self->budget_us, step_us));
        self->budget_us -= step_us - still_us;
    } else if (stop->duration_us > 0) {
        const int64_t end_us = (int64_t)clock_offset_us(&system->clock) + step_us;
        still_us = within(within(end_us - stop->offset_us, step_us), stop->duration_us);
        stop->duration_us -= still_us;
        self->made.stop = (postponement){stop->offset_us, self->made.stop.duration_us + still_us};
    } else {
        return;
    }
    postpone(system, still_us);
}

/* It stops at each timer, so that the calls come in the order that time would have given them. */
static void catch_up(rp_system *system, int64_t missed_us)
{
    while (missed_us > 0) {
        const uint64_t ahead_us = callbacks_due_us(system, CALLBACK_TIMERS) - system->clock.now_us;
        const int64_t step_us =
            ahead_us > 0 && ahead_us < (uint64_t)missed_us ? (int64_t)ahead_us : missed_us;
        postpone(system, -step_us);
        missed_us -= step_us;
        callbacks_finish(system);
    }
}

/* What has fallen due in the iteration's lag has to wait for the game's first delay, as ever. */
void postpone_before_wait(rp_system *system, uint64_t duration_us)
{
    postponement *left = &system->postponing.left.catch_up;
    const uint32_t offset_us = clock_offset_us(&system->clock);
    if (left->duration_us >= 0 || system->clock.in_callback ||
        (offset_us < left->offset_us && duration_us < left->offset_us - offset_us))
        return;
    const int64_t missed_us = -left->duration_us;
    const int64_t lag_us = offset_us == 0 ? (int64_t)(system->clock.lag_ms * US_PER_MS) : 0;
    system->postponing.made.catch_up = *left;
    left->duration_us = 0;
    postpone(system, lag_us);
    catch_up(system, missed_us);
    postpone(system, -lag_us);
}

void postpone_before_check(rp_system *system)
{
    postponing *self = &system->postponing;
    postpone_before_wait(system, NEVER);
    if (!self->has_budget || self->budget_us <= 0)
        return;
    const int64_t missed_us = self->budget_us;
    self->budget_us = 0;
    if (!self->saves_budget) /* they may have missed nothing, and a call cannot be taken back */
        postpone_newly_started(system, system->clock.start_us + 1, NEVER, missed_us);
    catch_up(system, missed_us);
}

void postpone_newly_started(rp_system *system, uint64_t from_us, uint64_t until_us,
                            int64_t total_us)
{
    for (rp_timer *timer = system->timers.first; timer; timer = timer->next) {
        if (timer->period_us > 0 && timer->started_us >= from_us && timer->started_us < until_us)
            move_timer(timer, total_us - timer->postponed_us);
    }
    audio_stream *audio = &system->audio;
    const uint64_t started_us = audio->start_us - (uint64_t)audio->postponed_us;
    if (audio->function && started_us >= from_us && started_us < until_us)
        move_sound(audio, total_us - audio->postponed_us);
}
