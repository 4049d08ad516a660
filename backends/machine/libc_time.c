/* The clocks and sleeps of libc, on the virtual clock. */
#include "backends/machine/caller.h"
#include "backends/machine/clocks.h"
#include "backends/machine/libc.h"
#include "backends/machine/threads/sharing.h"
#include "backends/machine/threads/timing.h"
#include "common/units.h"

#include <poll.h>
#include <sys/select.h>
#include <unistd.h>

REPLACE(int, clock_gettime, (clockid_t clock_id, struct timespec *now))
{
    if (caller_is_sanitizer(CALLER) || !caller_is_pinned(CALLER))
        return REAL(clock_gettime)(clock_id, now);
    *now = clocks_read(clock_id);
    return 0;
}

REPLACE(int, timespec_get, (struct timespec * now, int base))
{
    if (base != TIME_UTC || !caller_is_pinned(CALLER))
        return REAL(timespec_get)(now, base);
    *now = clocks_read(CLOCK_REALTIME);
    return base;
}

REPLACE(int, gettimeofday, (struct timeval * now, struct timezone *zone))
{
    if (!caller_is_pinned(CALLER))
        return REAL(gettimeofday)(now, zone);
    if (now) {
        const struct timespec exact = clocks_read(CLOCK_REALTIME);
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
    const time_t date = clocks_read(CLOCK_REALTIME).tv_sec;
    if (result)
        *result = date;
    return date;
}

REPLACE(clock_t, clock, (void))
{
    return caller_is_pinned(CALLER) ? (clock_t)clocks_read_us() : REAL(clock)();
}

static void sleep_virtually(uint64_t duration_us)
{
    pthread_testcancel();
    sharing_count_calls(1);
    library_depth++;
    if (current_machine.is_open)
        current_machine.delay_us(current_machine.system, duration_us);
    else
        timing_hooks.sleep(duration_us, true);
    library_depth--;
    pthread_testcancel();
}

/* False where the real sleep has to follow. */
static bool has_slept(const void *caller, uint64_t duration_us)
{
    if (!caller_is_pinned(caller))
        return false;
    if (current_machine.is_open || current_thread) {
        sleep_virtually(duration_us);
        return true;
    }
    current_machine.early_us += duration_us;
    current_machine.early_spins = 0;
    return false;
}

static bool is_valid(const struct timespec *span)
{
    return clocks_time_is_valid(span) && span->tv_sec >= 0;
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
    return is_valid(span) && has_slept(CALLER, clocks_span_us(span)) ? 0
                                                                     : REAL(nanosleep)(span, left);
}

REPLACE(int, thrd_sleep, (const struct timespec *span, struct timespec *left))
{
    return is_valid(span) && has_slept(CALLER, clocks_span_us(span)) ? 0
                                                                     : REAL(thrd_sleep)(span, left);
}

REPLACE(int, clock_nanosleep,
        (clockid_t clock_id, int flags, const struct timespec *until, struct timespec *left))
{
    if (!is_valid(until) || !caller_is_pinned(CALLER))
        return REAL(clock_nanosleep)(clock_id, flags, until, left);
    const bool is_absolute = flags & TIMER_ABSTIME;
    const uint64_t from_us = is_absolute ? clocks_read_us() : 0;
    const uint64_t to_us =
        is_absolute ? clocks_deadline_us(clock_id, until) : clocks_span_us(until);
    if (to_us > from_us && !has_slept(CALLER, to_us - from_us))
        REAL(usleep)((useconds_t)(to_us - from_us));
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
