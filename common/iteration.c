/* Moves virtual time by delays and nudges, and ends an iteration where the game presents a frame
 * or its time runs out. */
#include "common/iteration.h"

#include "common/system.h"
#include "common/units.h"

#include <inttypes.h>

enum { NUDGE_US = 1000, STEADY_FRAMES_PER_SECOND = 60 };

/* Callbacks run on the game's thread, so one that sleeps moves the clock, and more calls fall due.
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
static void run_until(rp_system *system, uint64_t target_us)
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

static void advance(rp_system *system, uint64_t duration_us, bool is_delay)
{
    virtual_clock *clock = &system->clock;
    if (clock->in_callback) {
        clock->now_us += duration_us;
        clock_wait_for_real_time(clock);
        return;
    }
    while (duration_us > 0) {
        if (clock_offset_us(clock) == MAX_ITERATION_US) {
            system_end_iteration(system, NULL, false);
            if (system->over)
                return; /* let the game get to its next poll, and quit */
        }
        const uint32_t room_us = MAX_ITERATION_US - clock_offset_us(clock);
        const uint32_t step_us = duration_us < room_us ? (uint32_t)duration_us : room_us;
        if (is_delay)
            clock->delay_us += step_us;
        duration_us -= step_us;
        run_until(system, clock->now_us + step_us);
        clock_wait_for_real_time(clock);
    }
}

/* Brings timers and audio up to date before a frame is checked. */
static void finish_frame(rp_system *system)
{
    virtual_clock *clock = &system->clock;
    if (system->conditions->steady_frames && clock->now_us == clock->start_us) {
        /* A sixtieth of a second is no whole number of microseconds, but 60 of them add up. */
        const uint64_t frame = system->iteration % STEADY_FRAMES_PER_SECOND;
        advance(system,
                (frame + 1) * US_PER_SECOND / STEADY_FRAMES_PER_SECOND -
                    frame * US_PER_SECOND / STEADY_FRAMES_PER_SECOND,
                false);
    }
    run_until(system, clock->now_us);
    clock->spins = 0;
}

void system_begin_iteration(rp_system *system)
{
    event_manager_begin_iteration(&system->events);
    clock_begin_iteration(&system->clock);
    system->random.draws_hash = 0;
    if (!system->over)
        system->tap->begin_iteration(system->tap_context);
}

static void end_iteration(rp_system *system, const screen_picture *shown, const rp_frame *frame,
                          bool presented)
{
    if (presented)
        finish_frame(system);
    if (!system->over) {
        system->presenting = shown;
        system->tap->end_iteration(system->tap_context, frame, presented);
        system->presenting = NULL;
        system->iteration++;
    }
    if (system->tap->between_iterations)
        system->tap->between_iterations(system->tap_context);
    system_begin_iteration(system);
}

void system_end_iteration(rp_system *system, const rp_frame *frame, bool presented)
{
    end_iteration(system, NULL, frame, presented);
}

void system_present_picture(rp_system *system, const screen_picture *shown)
{
    end_iteration(system, shown, shown->view, true);
}

bool rp_present(rp_system *system, const rp_frame *frame)
{
    if (frame && !frame_is_valid(frame)) {
        rp_fail(system, RP_BAD_FILE,
                "the game presents an impossible picture (%" PRId32 " by %" PRId32
                " pixels, at most %d each way; pitch %" PRId32 ")",
                frame->width, frame->height, RP_MAX_FRAME_SIDE, frame->pitch);
        frame = NULL;
    }
    system_end_iteration(system, frame, true);
    return !system->over;
}

void system_count_spin(rp_system *system)
{
    if (system->clock.spins < FREE_SPINS)
        system->clock.spins++;
    else
        advance(system, NUDGE_US, false);
}

uint64_t rp_now_us(rp_system *system)
{
    system_count_spin(system);
    system->clock.was_read = true;
    return system->clock.now_us;
}

uint32_t rp_now_ms(rp_system *system)
{
    return (uint32_t)(rp_now_us(system) / US_PER_MS);
}

int64_t rp_date(rp_system *system)
{
    return (int64_t)((uint64_t)system->conditions->date + rp_now_us(system) / US_PER_SECOND);
}

void rp_delay_us(rp_system *system, uint64_t duration_us)
{
    /* A loop that waits with delays of nothing is spinning. */
    if (duration_us == 0) {
        system_count_spin(system);
        return;
    }
    system->clock.spins = 0;
    advance(system, duration_us, true);
}

void rp_delay_ms(rp_system *system, uint32_t duration_ms)
{
    rp_delay_us(system, duration_ms * US_PER_MS);
}

void rp_wait_ms(rp_system *system, uint32_t duration_ms)
{
    system->clock.spins = 0;
    advance(system, duration_ms * US_PER_MS, false);
}
