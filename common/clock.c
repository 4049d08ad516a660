/* Advances the virtual clock by delays, nudges and lag, and sleeps until real time catches up. */
#include "common/clock.h"

#include "common/os/time.h"
#include "common/system.h"
#include "common/units.h"

enum { NUDGE_US = 1000, STEADY_FRAMES_PER_SECOND = 60 };

static void anchor(virtual_clock *clock, uint64_t real_us)
{
    clock->was_suspended = false;
    clock->anchor_us = clock->now_us;
    clock->real_anchor_us = real_us;
}

void clock_set_speed(virtual_clock *clock, uint32_t speed_percent)
{
    clock->speed_percent = speed_percent;
    anchor(clock, os_now_us());
}

/* When real time should reach the clock. */
static uint64_t real_due_us(const virtual_clock *clock)
{
    const uint64_t passed_us = clock->now_us - clock->anchor_us;
    if (clock->speed_percent == SPEED_REAL_TIME) /* spares each iteration a division */
        return clock->real_anchor_us + passed_us;
    return clock->real_anchor_us + passed_us * SPEED_REAL_TIME / clock->speed_percent;
}

static void wait_for_real_time(virtual_clock *clock)
{
    if (clock->speed_percent == SPEED_UNLIMITED)
        return;
    const uint64_t due_us = real_due_us(clock);
    if (os_now_us() >= due_us)
        return;
    os_sleep_until_us(due_us);

    /* No sleep runs this long over, unless the process was stopped. */
    const uint64_t woken_us = os_now_us();
    if (woken_us > due_us + MAX_LAG_MS * US_PER_MS)
        anchor(clock, woken_us);
}

void clock_begin_iteration(virtual_clock *clock)
{
    clock->start_us = clock->now_us;
    clock->lag_ms = 0;
    clock->delay_us = 0;
    clock->was_read = false;
}

uint32_t clock_measure_lag_ms(virtual_clock *clock)
{
    if (clock->speed_percent == SPEED_UNLIMITED)
        return 0;
    const uint64_t real_us = clock->measured_us = os_now_us();
    if (clock->was_suspended)
        anchor(clock, real_us);

    const uint64_t due_us = real_due_us(clock);
    const uint64_t behind_ms = real_us > due_us ? (real_us - due_us) / US_PER_MS : 0;
    if (behind_ms <= MAX_LAG_MS)
        return (uint32_t)behind_ms;
    anchor(clock, real_us - MAX_LAG_MS * US_PER_MS); /* the rest is never made up */
    return MAX_LAG_MS;
}

void clock_add_lag(virtual_clock *clock, uint32_t lag_ms)
{
    if (lag_ms == 0)
        return;
    clock->lag_ms = lag_ms;
    clock->now_us += lag_ms * US_PER_MS;
    clock->start_us = clock->now_us;
    wait_for_real_time(clock);
}

uint32_t clock_offset_us(const virtual_clock *clock)
{
    const uint64_t offset_us = clock->now_us - clock->start_us;
    return offset_us < MAX_ITERATION_US ? (uint32_t)offset_us : MAX_ITERATION_US;
}

static void move_to(rp_system *system, uint64_t time_us)
{
    if (system->clock.now_us < time_us)
        system->clock.now_us = time_us;
    audio_catch_up(system);
}

/* Each timer fires with the clock at its own time, and with the sound made up to there. So it
 * makes no difference in how many steps the clock gets to the target. */
static void run_until(rp_system *system, uint64_t target_us)
{
    system->clock.in_callback = true;
    for (rp_timer *timer; (timer = timers_next_due(&system->timers, target_us));) {
        move_to(system, timer->due_us);
        timer_fire(timer);
    }
    move_to(system, target_us);
    system->clock.in_callback = false;
}

static void advance(rp_system *system, uint64_t duration_us, bool is_delay)
{
    virtual_clock *clock = &system->clock;
    if (clock->in_callback) {
        clock->now_us += duration_us;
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
        wait_for_real_time(clock);
    }
}

void clock_spin(rp_system *system)
{
    if (system->clock.spins < FREE_SPINS)
        system->clock.spins++;
    else
        advance(system, NUDGE_US, false);
}

void clock_finish_frame(rp_system *system)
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

uint64_t rp_now_us(rp_system *system)
{
    clock_spin(system);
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
        clock_spin(system);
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
