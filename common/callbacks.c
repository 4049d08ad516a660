/* Calls the game's timers and its sound function. */
#include "common/callbacks.h"

/* A callback that sleeps on the game's thread moves the clock, and more calls fall due.
 * Those are made up for as long as that works. Once callbacks still sleep with the clock a whole
 * iteration past its target, they cannot keep up, and for the rest of the run one that sleeps
 * misses the calls that fall due meanwhile. */
static bool misses_calls(rp_system *system, uint64_t called_at_us, uint64_t target_us)
{
    if (system->clock.now_us == called_at_us)
        return false;
    system->timers.overloaded |= called_at_us > target_us + MAX_ITERATION_US;
    return system->timers.overloaded;
}

/* Moves the clock on its way to the target, and has the game make the sound that falls due. */
static void move_to(rp_system *system, uint64_t time_us, uint64_t target_us)
{
    virtual_clock *clock = &system->clock;
    if (clock->now_us < time_us)
        clock->now_us = time_us;

    audio_stream *audio = &system->audio;
    if (!audio->function)
        return;
    uint64_t due = audio_frames_due(audio, clock->now_us);
    bool is_missed = false;
    while (audio->frames < due) {
        const uint64_t called_at_us = clock->now_us;
        const size_t frames =
            is_missed ? audio_skip_chunk(audio, due) : audio_make_chunk(audio, due);
        rp_audio_write(system, audio->samples, frames);
        if (misses_calls(system, called_at_us, target_us)) {
            is_missed = true;
            due = audio_frames_due(audio, clock->now_us);
        }
    }
}

/* Each timer fires with the clock at its own time, and with the sound made up to there. So it
 * makes no difference in how many steps the clock gets to the target. */
void callbacks_run_until(rp_system *system, uint64_t target_us)
{
    system->clock.in_callback = true;
    for (rp_timer *timer; (timer = timers_next_due(&system->timers, target_us));) {
        move_to(system, timer->due_us, target_us);
        const uint64_t called_at_us = system->clock.now_us;
        timer_fire(timer);
        if (misses_calls(system, called_at_us, target_us))
            timer_skip_missed(timer);
    }
    move_to(system, target_us, target_us);
    system->clock.in_callback = false;
}

void callbacks_finish(rp_system *system)
{
    if (system->threads)
        system->threads->finish_callbacks();
    else
        callbacks_run_until(system, system->clock.now_us);
}

uint64_t callbacks_due_us(const rp_system *system, callback_kind kind)
{
    if (kind == CALLBACK_SOUND)
        return system->audio.function ? audio_next_due_us(&system->audio) : NEVER;
    const rp_timer *timer = timers_next_due(&system->timers, NEVER);
    return timer ? timer->due_us : NEVER;
}

void callbacks_run_next(rp_system *system, callback_kind kind)
{
    audio_stream *audio = &system->audio;
    if (kind == CALLBACK_TIMERS) {
        timer_fire(timers_next_due(&system->timers, system->clock.now_us));
        return;
    }
    const size_t frames = audio_make_chunk(audio, audio_frames_due(audio, system->clock.now_us));
    rp_audio_write(system, audio->samples, frames);
}
