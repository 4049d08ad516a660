/* Moves virtual time by delays and nudges, and ends an iteration where the game presents a frame
 * or its time runs out. */
#include "common/iteration.h"

#include "common/callbacks.h"
#include "common/postpone.h"
#include "common/units.h"

#include <inttypes.h>

enum { NUDGE_US = 1000 };

void system_pass_time(rp_system *system, uint64_t duration_us, bool is_delay)
{
    virtual_clock *clock = &system->clock;
    if (clock->in_callback) {
        clock->now_us += duration_us;
        system->postponing.budget_us -= (int64_t)duration_us;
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
        if (postpone_is_due(system))
            postpone_in_step(system, step_us);
        if (system->threads)
            clock->now_us += step_us;
        else
            callbacks_run_until(system, clock->now_us + step_us);
        clock_wait_for_real_time(clock);
    }
}

static void advance(rp_system *system, uint64_t duration_us, bool is_delay)
{
    if (postpone_is_due(system))
        postpone_before_wait(system, duration_us);
    const uint64_t start_us = system->clock.now_us;
    if (system->threads)
        system->threads->sleep(duration_us, is_delay);
    else
        system_pass_time(system, duration_us, is_delay);
    if (system->replaying && system->tap->waited)
        system->tap->waited(system->tap_context, start_us, duration_us);
}

/* Brings timers and audio up to date before a frame is checked. */
static void finish_frame(rp_system *system)
{
    virtual_clock *clock = &system->clock;
    if (system->conditions->steady_frames && clock->now_us == clock->start_us) {
        clock->padding_us = clock_steady_frame_us(system->iteration);
        advance(system, clock->padding_us, false);
    }
    if (postpone_is_due(system))
        postpone_before_check(system);
    callbacks_finish(system);
    clock->spins = 0;
}

static void begin_iteration(rp_system *system)
{
    event_manager_begin_iteration(&system->events);
    clock_begin_iteration(&system->clock);
    system->random.draws_hash = 0;
    system->postponing = (postponing){0};
    if (!system->over)
        system->tap->begin_iteration(system->tap_context);
}

void system_begin_iteration(rp_system *system)
{
    begin_iteration(system);
    postpone_before_wait(system, 0);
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
    begin_iteration(system);
    if (presented && postpone_is_due(system)) /* or else it may be in the middle of a wait */
        postpone_before_wait(system, 0);
    if (presented && system->threads)
        system->threads->end_frame();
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
    return (uint32_t)((rp_now_us(system) - system->clock.restart_us) / US_PER_MS);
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
