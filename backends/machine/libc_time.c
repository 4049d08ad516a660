/* The clocks and sleeps of libc, on the virtual clock. */
#include "backends/machine/caller.h"
#include "backends/machine/libc.h"
#include "backends/machine/machine.h"
#include "common/clock.h"
#include "common/units.h"

#include <poll.h>
#include <sys/select.h>
#include <unistd.h>

enum { NS_PER_SECOND = 1000000000 };

/* Until the session opens, this stands in for its clock. */
static struct {
    uint64_t now_us;
    uint32_t spins;
} early;

static uint64_t elapsed_us(void)
{
    if (current_machine.is_open) {
        library_depth++;
        const uint64_t now_us = current_machine.now_us(current_machine.system);
        library_depth--;
        return early.now_us + now_us;
    }
    if (early.spins < FREE_SPINS)
        early.spins++;
    else
        early.now_us += US_PER_MS;
    return early.now_us;
}

static int64_t start_of(clockid_t clock_id)
{
    switch (clock_id) {
    case CLOCK_REALTIME:
    case CLOCK_REALTIME_COARSE:
    case CLOCK_TAI:
        return current_machine.date;
    case CLOCK_PROCESS_CPUTIME_ID:
    case CLOCK_THREAD_CPUTIME_ID:
        return current_machine.processor_start;
    default:
        return current_machine.steady_start;
    }
}

static struct timespec read_clock(clockid_t clock_id)
{
    const uint64_t now_us = elapsed_us();
    return (struct timespec){(time_t)((uint64_t)start_of(clock_id) + now_us / US_PER_SECOND),
                             (long)(now_us % US_PER_SECOND) * NS_PER_US};
}

REPLACE(int, clock_gettime, (clockid_t clock_id, struct timespec *now))
{
    if (!caller_is_pinned(CALLER))
        return REAL(clock_gettime)(clock_id, now);
    *now = read_clock(clock_id);
    return 0;
}

REPLACE(int, timespec_get, (struct timespec * now, int base))
{
    if (base != TIME_UTC || !caller_is_pinned(CALLER))
        return REAL(timespec_get)(now, base);
    *now = read_clock(CLOCK_REALTIME);
    return base;
}

REPLACE(int, gettimeofday, (struct timeval * now, struct timezone *zone))
{
    if (!caller_is_pinned(CALLER))
        return REAL(gettimeofday)(now, zone);
    if (now) {
        const struct timespec exact = read_clock(CLOCK_REALTIME);
        *now = (struct timeval){exact.tv_sec, exact.tv_nsec / NS_PER_US};
    }
    if (zone)
        *zone = (struct timezone){0};
    return 0;
}

REPLACE(time_t, time, (time_t * result))
{
    if (!caller_is_pinned(CALLER))
        return REAL(time)(result);
    const time_t date = read_clock(CLOCK_REALTIME).tv_sec;
    if (result)
        *result = date;
    return date;
}

REPLACE(clock_t, clock, (void))
{
    return caller_is_pinned(CALLER) ? (clock_t)elapsed_us() : REAL(clock)();
}

/* False where the real sleep has to follow. */
static bool has_slept(const void *caller, uint64_t duration_us)
{
    if (!caller_is_pinned(caller))
        return false;
    if (current_machine.is_open) {
        library_depth++;
        current_machine.delay_us(current_machine.system, duration_us);
        library_depth--;
        return true;
    }
    early.now_us += duration_us;
    early.spins = 0;
    return false;
}

static bool is_valid(const struct timespec *span)
{
    return span && span->tv_sec >= 0 && span->tv_nsec >= 0 && span->tv_nsec < NS_PER_SECOND;
}

/* Rounded up, so that no sleep ends early. */
static uint64_t to_us(struct timespec span)
{
    return (uint64_t)span.tv_sec * US_PER_SECOND +
           ((uint64_t)span.tv_nsec + NS_PER_US - 1) / NS_PER_US;
}

REPLACE(unsigned, sleep, (unsigned seconds))
{
    return has_slept(CALLER, seconds * US_PER_SECOND) ? 0 : REAL(sleep)(seconds);
}

REPLACE(int, usleep, (useconds_t duration_us))
{
    return has_slept(CALLER, duration_us) ? 0 : REAL(usleep)(duration_us);
}

REPLACE(int, nanosleep, (const struct timespec *span, struct timespec *left))
{
    return is_valid(span) && has_slept(CALLER, to_us(*span)) ? 0 : REAL(nanosleep)(span, left);
}

REPLACE(int, thrd_sleep, (const struct timespec *span, struct timespec *left))
{
    return is_valid(span) && has_slept(CALLER, to_us(*span)) ? 0 : REAL(thrd_sleep)(span, left);
}

REPLACE(int, clock_nanosleep,
        (clockid_t clock_id, int flags, const struct timespec *until, struct timespec *left))
{
    if (!is_valid(until) || !caller_is_pinned(CALLER))
        return REAL(clock_nanosleep)(clock_id, flags, until, left);
    const uint64_t from_us = flags & TIMER_ABSTIME ? to_us(read_clock(clock_id)) : 0;
    if (to_us(*until) > from_us && !has_slept(CALLER, to_us(*until) - from_us))
        REAL(usleep)((useconds_t)(to_us(*until) - from_us));
    return 0;
}

/* Without descriptors, these two are sleeps. */
REPLACE(int, poll, (struct pollfd * watched, nfds_t count, int timeout_ms))
{
    if (count == 0 && timeout_ms >= 0 && has_slept(CALLER, (uint64_t)timeout_ms * US_PER_MS))
        return 0;
    return REAL(poll)(watched, count, timeout_ms);
}

REPLACE(int, select,
        (int count, fd_set *readable, fd_set *writable, fd_set *failed, struct timeval *timeout))
{
    if (count != 0 || !timeout || timeout->tv_sec < 0 || timeout->tv_usec < 0 ||
        !has_slept(CALLER, (uint64_t)timeout->tv_sec * US_PER_SECOND + (uint64_t)timeout->tv_usec))
        return REAL(select)(count, readable, writable, failed, timeout);
    *timeout = (struct timeval){0};
    return 0;
}

const import_replacement libc_time_replacements[] = {
    REPLACEMENT(clock_gettime),
    REPLACEMENT(timespec_get),
    REPLACEMENT(gettimeofday),
    REPLACEMENT(time),
    REPLACEMENT(clock),
    REPLACEMENT(sleep),
    REPLACEMENT(usleep),
    REPLACEMENT(nanosleep),
    REPLACEMENT(thrd_sleep),
    REPLACEMENT(clock_nanosleep),
    REPLACEMENT(poll),
    REPLACEMENT(select),
    {0},
};
