/* Reads the machine's clocks, and sleeps. */
#include "common/os/time.h"

#include "common/hash.h"
#include "common/units.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

uint64_t os_now_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * US_PER_SECOND + (uint64_t)now.tv_nsec / NS_PER_US;
}

void os_sleep_until_us(uint64_t time_us)
{
    const struct timespec until = {.tv_sec = (time_t)(time_us / US_PER_SECOND),
                                   .tv_nsec = (long)(time_us % US_PER_SECOND) * NS_PER_US};
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == EINTR)
        continue;
}

int64_t os_date(void)
{
    return time(NULL);
}

uint32_t os_entropy(void)
{
    return (uint32_t)hash_pair(os_now_us(), (uint64_t)getpid());
}
