/* Each of libc's clocks is the virtual one, from a start of its own. */
#include "backends/machine/clocks.h"

#include "backends/machine/threads/sharing.h"
#include "common/units.h"

#define LONGEST_SECONDS (INT64_C(1) << 40)

uint64_t clocks_read_us(void)
{
    machine_state *machine = &current_machine;
    sharing_count_calls(1);
    if (machine->is_open) {
        library_depth++;
        const uint64_t now_us = machine->now_us(machine->system);
        library_depth--;
        return machine->early_us + now_us;
    }
    if (machine->early_spins < FREE_SPINS)
        machine->early_spins++;
    else
        machine->early_us += US_PER_MS;
    return machine->early_us;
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

static struct timespec time_on(clockid_t clock_id, uint64_t now_us)
{
    return (struct timespec){(time_t)((uint64_t)start_of(clock_id) + now_us / US_PER_SECOND),
                             (long)(now_us % US_PER_SECOND) * NS_PER_US};
}

struct timespec clocks_read(clockid_t clock_id)
{
    return time_on(clock_id, clocks_read_us());
}

struct timespec clocks_peek(clockid_t clock_id)
{
    const machine_state *machine = &current_machine;
    return time_on(clock_id,
                   machine->early_us + (machine->is_open ? machine->system->clock.now_us : 0));
}

bool clocks_time_is_valid(const struct timespec *time)
{
    return time && time->tv_nsec >= 0 && time->tv_nsec < NS_PER_SECOND;
}

uint64_t clocks_span_us(const struct timespec *span)
{
    if (span->tv_sec < 0)
        return 0;
    if (span->tv_sec >= LONGEST_SECONDS)
        return NEVER;
    return (uint64_t)span->tv_sec * US_PER_SECOND +
           ((uint64_t)span->tv_nsec + NS_PER_US - 1) / NS_PER_US;
}

uint64_t clocks_deadline_us(clockid_t clock_id, const struct timespec *until)
{
    time_t seconds;
    if (!until)
        return NEVER;
    if (__builtin_sub_overflow(until->tv_sec, start_of(clock_id), &seconds))
        return until->tv_sec < 0 ? 0 : NEVER;
    return clocks_span_us(&(struct timespec){seconds, until->tv_nsec});
}

uint64_t clocks_deadline_after_us(const struct timespec *span)
{
    const uint64_t duration_us = clocks_span_us(span);
    return duration_us == NEVER ? NEVER : threads_now_us() + duration_us;
}
