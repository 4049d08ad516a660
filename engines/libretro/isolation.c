/* Sets up the machine that a core sees, its heap and its standard output. */
#include "engines/libretro/isolation.h"

#include "backends/machine/imports.h"
#include "backends/machine/machine.h"

#include <fcntl.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { PERTURB_TO_ZERO = 0xff }; /* malloc() fills in the complement */

core_host *current_host;

static uint64_t frames_us(rp_system *system)
{
    (void)system;
    return current_host->elapsed_us;
}

bool isolation_replace_imports(core_host *host)
{
    const int64_t date = host->conditions.date;
    host->random_state = host->conditions.seed;
    current_machine = (machine_state){
        .only_game_calls = true,
        .date = date,
        .steady_start = date,
        .processor_start = date,
        .random_state = &host->random_state,
        .is_open = true,
        .now_us = frames_us,
    };
    if (imports_replace(host->library.handle))
        return true;
    rp_fail(host->system, RP_BAD_FILE, "%s: cannot give the core a virtual clock",
            host->library.path);
    return false;
}

static retro_time_t elapsed_us(void)
{
    return (retro_time_t)current_host->elapsed_us;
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
