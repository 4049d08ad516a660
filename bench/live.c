/* Live runs of an engine, on a machine whose clock moves only when the recorder sleeps. An hour is
 * then recorded in seconds, into the very blocks that it would have in real time. */
#include "backends/backend.h"
#include "bench/measure.h"
#include "bench/player.h"
#include "common/system.h"
#include "vm/vm.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static bool has_own_clock;
static uint64_t own_clock_us;

/* The linker sends the recorder's calls here. */
uint64_t __real_os_now_us(void);
uint64_t __wrap_os_now_us(void);
void __real_os_sleep_until_us(uint64_t time_us);
void __wrap_os_sleep_until_us(uint64_t time_us);

uint64_t __wrap_os_now_us(void)
{
    return has_own_clock ? own_clock_us : __real_os_now_us();
}

void __wrap_os_sleep_until_us(uint64_t time_us)
{
    if (has_own_clock)
        own_clock_us = time_us;
    else
        __real_os_sleep_until_us(time_us);
}

typedef double frame_times[ROUNDS]; /* nanoseconds */

typedef struct robot {
    backend base;
    rp_system *system;
    bool uses_mouse;
    uint64_t stop_us;   /* on the game's clock, or 0 */
    frame_times *times; /* of each iteration, or NULL */
    size_t round;
    double frame_start_ns;
} robot;

static void meet_game(backend *base, rp_system *system)
{
    ((robot *)base)->system = system;
}

static void after_frame(backend *base, const rp_frame *frame, double aspect_ratio)
{
    robot *self = (robot *)base;
    rp_system *system = self->system;
    (void)frame, (void)aspect_ratio;
    if (self->times && !system->over)
        self->times[system->iteration - 1][self->round] = real_ns() - self->frame_start_ns;
    system->stopping = self->stop_us && system->clock.now_us >= self->stop_us;
    player_push(system, self->uses_mouse);
    self->frame_start_ns = real_ns();
}

static const char *unless_empty(const char *word)
{
    return *word ? word : NULL;
}

static run_options options_for(char **words)
{
    return (run_options){.engine = words[0],
                         .core = unless_empty(words[1]),
                         .game = unless_empty(words[2]),
                         .random_seed = {true, 1},
                         .sink.force = true};
}

static uint64_t play(robot *self, const run_options *options)
{
    verdict judged;
    self->base = *null_backend_open();
    self->base.gather = meet_game;
    self->base.show = after_frame;
    self->uses_mouse = strcmp(options->engine, "adventure") == 0;
    self->frame_start_ns = real_ns();
    has_own_clock = true;
    vm_run_on(options, &self->base, &judged);
    require(verdict_status(&judged) == RP_OK, judged.message);
    return judged.iterations;
}

/* Prints the number of iterations. */
void record_live(char **words)
{
    run_options options = options_for(words);
    options.record = words[4];
    if (strcmp(words[5], "checks") == 0)
        options.sink.keyframe_period_ms = options.sink.screenshot_period_ms =
            (optional_number){true, 0};
    const uint64_t start_us = own_clock_us;
    robot player = {.stop_us = number_in(words[3]) * US_PER_SECOND};
    const uint64_t iterations = play(&player, &options);
    require(own_clock_us - start_us >= player.stop_us, "the game ended early");
    printf("%llu\n", (unsigned long long)iterations);
}

/* Prints milliseconds: the engine's start-up and first frame, in a process that is running already.
 */
void measure_start(char **words)
{
    run_options options = options_for(words);
    options.iterations = (optional_number){true, 1};
    double times_ns[ROUNDS];
    for (size_t round = 0; round < ROUNDS; round++) {
        const double start_ns = real_ns();
        play(&(robot){0}, &options);
        times_ns[round] = real_ns() - start_ns;
    }
    printf("%.2f\n", median(times_ns) / 1e6);
}

/* As for a user, each run has a process of its own. A core leaves memory behind, which would make
 * each fork of the next run slower. */
static void time_frames(frame_times *times, size_t round, const run_options *options)
{
    const pid_t child = fork();
    if (child == 0) {
        own_clock_us = US_PER_SECOND; /* no machine's clock starts with the run */
        const uint64_t count = play(&(robot){.times = times, .round = round}, options);
        require(count == options->iterations.value, "it quit");
        _exit(EXIT_SUCCESS);
    }
    int status;
    require(child > 0 && waitpid(child, &status, 0) == child && status == 0, "a run failed");
}

/* Prints milliseconds: the frame to which recording adds most, without it and what it adds. Each
 * frame's time is its median over the rounds. The first frame holds the start-up, and the last one
 * the close, so neither counts. */
void measure_stall(char **words)
{
    run_options options = options_for(words);
    const uint64_t count = number_in(words[3]);
    options.iterations = (optional_number){true, count};
    const size_t size = 2 * count * sizeof(frame_times);
    frame_times *plain =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(plain != MAP_FAILED, "out of memory");
    frame_times *recorded = plain + count;
    for (size_t round = 0; round < ROUNDS; round++) {
        options.record = NULL;
        time_frames(plain, round, &options);
        options.record = words[4];
        time_frames(recorded, round, &options);
    }

    double frame_ns = 0, added_ns = 0;
    for (size_t i = 1; i + 1 < count; i++) {
        if (median(recorded[i]) - median(plain[i]) > added_ns) {
            frame_ns = median(plain[i]);
            added_ns = median(recorded[i]) - frame_ns;
        }
    }
    printf("%.2f %.2f\n", frame_ns / 1e6, added_ns / 1e6);
    munmap(plain, size);
}
