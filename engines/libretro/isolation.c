/* Stands in for the parts of the C library whose answers differ from run to run. */
#include "engines/libretro/isolation.h"

#include "backends/machine/imports.h"

#include <fcntl.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum {
    US_PER_SECOND = 1000000,
    NS_PER_US = 1000,
    PERTURB_TO_ZERO = 0xff /* malloc() fills in the complement */
};

static retro_time_t elapsed_us(void)
{
    return (retro_time_t)current_host->elapsed_us;
}

static time_t pinned_time(time_t *out)
{
    const time_t now =
        (time_t)((uint64_t)current_host->start_date + current_host->elapsed_us / US_PER_SECOND);
    if (out)
        *out = now;
    return now;
}

static int pinned_gettimeofday(struct timeval *now, struct timezone *zone)
{
    if (now)
        *now = (struct timeval){pinned_time(NULL), elapsed_us() % US_PER_SECOND};
    if (zone)
        *zone = (struct timezone){0};
    return 0;
}

static int pinned_clock_gettime(clockid_t which, struct timespec *now)
{
    (void)which;
    *now = (struct timespec){pinned_time(NULL), elapsed_us() % US_PER_SECOND * NS_PER_US};
    return 0;
}

static clock_t pinned_clock(void)
{
    return (clock_t)elapsed_us();
}

static void pinned_srand(unsigned seed)
{
    current_host->random_state = seed;
}

static int pinned_rand(void)
{
    return rand_r(&current_host->random_state);
}

static long pinned_random(void)
{
    return pinned_rand();
}

static const import_substitute substitutes[] = {
    {"time", (any_function *)pinned_time},
    {"gettimeofday", (any_function *)pinned_gettimeofday},
    {"clock_gettime", (any_function *)pinned_clock_gettime},
    {"clock", (any_function *)pinned_clock},
    {"localtime", (any_function *)gmtime},
    {"localtime_r", (any_function *)gmtime_r},
    {"mktime", (any_function *)timegm},
    {"srand", (any_function *)pinned_srand},
    {"srandom", (any_function *)pinned_srand},
    {"rand", (any_function *)pinned_rand},
    {"random", (any_function *)pinned_random},
    {0},
};

bool isolation_replace_imports(core_host *host)
{
    host->start_date = rp_date(host->system);
    host->random_state = (uint32_t)rp_seed(host->system, "rand");
    if (imports_replace(host->library.handle, substitutes))
        return true;
    rp_fail(host->system, RP_BAD_FILE, "%s: cannot give the core a virtual clock",
            host->library.path);
    return false;
}

static retro_perf_tick_t elapsed_ticks(void)
{
    return current_host->elapsed_us;
}

/* With no vector units on offer, a core takes the same path on every machine. */
static uint64_t no_cpu_features(void)
{
    return 0;
}

static void register_counter(struct retro_perf_counter *counter)
{
    counter->registered = true;
}

static void ignore_counter(struct retro_perf_counter *counter)
{
    (void)counter;
}

static void log_no_counters(void)
{
}

const struct retro_perf_callback isolation_perf_interface = {
    .get_time_usec = elapsed_us,
    .get_cpu_features = no_cpu_features,
    .get_perf_counter = elapsed_ticks,
    .perf_register = register_counter,
    .perf_start = ignore_counter,
    .perf_stop = ignore_counter,
    .perf_log = log_no_counters,
};

void isolation_begin_clean_heap(void)
{
    mallopt(M_PERTURB, PERTURB_TO_ZERO);
}

void isolation_end_clean_heap(void)
{
    const char *chosen = getenv("MALLOC_PERTURB_");
    mallopt(M_PERTURB, chosen ? (int)strtol(chosen, NULL, 0) : 0);
}

int isolation_divert_stdout(void)
{
    fflush(stdout);
    const int diverted = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (diverted >= 0)
        dup2(STDERR_FILENO, STDOUT_FILENO);
    return diverted;
}

void isolation_restore_stdout(int diverted)
{
    if (diverted < 0)
        return;
    fflush(stdout);
    dup2(diverted, STDOUT_FILENO);
    close(diverted);
}
