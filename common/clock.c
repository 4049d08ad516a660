/* Holds the virtual clock to real time: by sleeping where it is ahead, and by lag where it is
 * behind. */
#include "common/clock.h"

#include "common/os/time.h"
#include "common/units.h"

#include <assert.h>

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

void clock_wait_for_real_time(virtual_clock *clock)
{
    if (clock->speed_percent == SPEED_UNLIMITED)
        return;
    const uint64_t due_us = real_due_us(clock);
    const uint64_t asleep_us = os_now_us();
    if (asleep_us >= due_us)
        return;
    os_sleep_until_us(due_us);

    /* No sleep runs this long over, unless the process was stopped. */
    const uint64_t woken_us = os_now_us();
    clock->idle_us += woken_us - asleep_us;
    if (woken_us > due_us + MAX_LAG_MS * US_PER_MS)
        anchor(clock, woken_us);
}

void clock_begin_iteration(virtual_clock *clock)
{
    clock->start_us = clock->now_us;
    clock->lag_ms = 0;
    clock->delay_us = 0;
    clock->padding_us = 0;
    clock->was_read = false;
}

/* A sixtieth of a second is no whole number of microseconds, but 60 of them add up. */
uint32_t clock_steady_frame_us(uint64_t iteration)
{
    enum { FRAMES_PER_SECOND = 60 };
    const uint64_t frame = iteration % FRAMES_PER_SECOND;
    return (uint32_t)((frame + 1) * US_PER_SECOND / FRAMES_PER_SECOND -
                      frame * US_PER_SECOND / FRAMES_PER_SECOND);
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
    assert(lag_ms <= MAX_LAG_MS && clock->now_us == clock->start_us);
    clock->lag_ms = lag_ms;
    clock->now_us += lag_ms * US_PER_MS;
    clock->start_us = clock->now_us;
    clock_wait_for_real_time(clock);
}
