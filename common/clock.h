/* The virtual clock, and how it is held to real time. */
#ifndef COMMON_CLOCK_H
#define COMMON_CLOCK_H

#include <signal.h>
#include <stdbool.h>
#include <stdint.h>

#define NEVER UINT64_MAX /* as a time on the clock */

enum {
    MAX_LAG_MS = 250,
    MAX_ITERATION_US = 250000, /* after this long without a frame, an iteration ends anyway */
    FREE_SPINS = 10000,        /* clock reads and empty polls before nudges begin */
    SPEED_UNLIMITED = 0,
    SPEED_REAL_TIME = 100
};

typedef struct virtual_clock {
    uint64_t now_us;
    uint64_t restart_us; /* at which the game last restarted itself, or 0 */
    uint32_t spins;
    bool in_callback; /* a timer or the audio function is running */

    /* Of the current iteration. */
    uint64_t start_us; /* after the lag */
    uint32_t lag_ms;
    uint32_t delay_us;
    uint32_t padding_us; /* that has made a steady frame of it */
    bool was_read;

    /* Real time: the clock read anchor_us when the machine's read real_anchor_us. */
    uint32_t speed_percent;
    uint64_t anchor_us;
    uint64_t real_anchor_us;
    uint64_t measured_us;                /* the machine's, when lag was last measured */
    volatile sig_atomic_t was_suspended; /* set by a signal handler */
    uint64_t idle_us; /* real time that has been slept away or spent in a pause */
} virtual_clock;

/* Sets the pace, and forgets the real time that has passed, as after a pause. */
void clock_set_speed(virtual_clock *clock, uint32_t speed_percent);

void clock_begin_iteration(virtual_clock *clock);

/* How far real time is ahead, to be given to clock_add_lag() at the start of an iteration. */
uint32_t clock_measure_lag_ms(virtual_clock *clock);
void clock_add_lag(virtual_clock *clock, uint32_t lag_ms);

void clock_wait_for_real_time(virtual_clock *clock);

/* How long an iteration lasts where frames are steady. */
uint32_t clock_steady_frame_us(uint64_t iteration);

/* How far the clock is into the current iteration. */
static inline uint32_t clock_offset_us(const virtual_clock *clock)
{
    const uint64_t offset_us = clock->now_us - clock->start_us;
    return offset_us < MAX_ITERATION_US ? (uint32_t)offset_us : MAX_ITERATION_US;
}

#endif
