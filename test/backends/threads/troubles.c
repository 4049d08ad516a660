/* Threads that wait for good, wait for the outside world, or cannot be held to their turns. */
#include "test/backends/threads/game.h"

#include <signal.h>

static SDL_mutex *first, *second;
static atomic_uint flag;
static SDL_atomic_t steps;
static int ends[2];

static void play_frames(uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        frame(i);
}

static int lock_in_other_order(void *unused)
{
    (void)unused;
    SDL_LockMutex(second);
    SDL_LockMutex(first);
    return 0;
}

/* The sound would keep the clock going. */
static void deadlock(void)
{
    first = SDL_CreateMutex();
    second = SDL_CreateMutex();
    open_sound(8000, 1, 64, NULL);
    SDL_LockMutex(first);
    if (strcmp(scene_word, "mended") != 0)
        SDL_DetachThread(SDL_CreateThread(lock_in_other_order, "saver", NULL));
    play_frames(3);
    SDL_LockMutex(second);
    play_frames(3);
}

static void *wait_for_nobody(void *unused)
{
    SDL_SemWait(SDL_CreateSemaphore(0));
    return unused;
}

static void lost_signal(void)
{
    play_frames(3);
    pthread_join(spawn(wait_for_nobody, NULL), NULL);
}

static void spin_for_nobody(void)
{
    pthread_detach(spawn(wait_for_nobody, NULL));
    play_frames(3);
    while (!flag)
        continue;
}

static void *read_pipe(void *unused)
{
    for (uint8_t byte; read(ends[0], &byte, 1) == 1;)
        say("read %d", byte);
    return unused;
}

static void blocked(void)
{
    if (pipe(ends) != 0)
        abort();
    const pthread_t reader = spawn(read_pipe, NULL);
    play_frames(3);
    if (write(ends[1], "\7", 1) != 1)
        abort();
    play_frames(3);
    close(ends[1]);
    pthread_join(reader, NULL);
}

static void *work_for_ever(void *unused)
{
    while (!flag)
        work(1, 0);
    return unused;
}

static void endless(void)
{
    const pthread_t worker = spawn(work_for_ever, NULL);
    play_frames(6);
    flag = true;
    pthread_join(worker, NULL);
}

/* It takes the processor time that the word names, in tenths of a second. */
static void *work_long(void *unused)
{
    flag = work((uint32_t)SDL_atoi(scene_word) * 10000, 0) | 1;
    return unused;
}

static void long_work(void)
{
    const pthread_t worker = spawn(work_long, NULL);
    for (int i = 0; i < 3; i++)
        frame(flag != 0);
    pthread_join(worker, NULL);
}

static void *set_flag_later(void *unused)
{
    usleep(100000);
    flag = true;
    return unused;
}

/* A run that is free and fast gets to its end before the worker's real sleep does. */
static void racing(void)
{
    const pthread_t worker = spawn(set_flag_later, NULL);
    for (int i = 0; i < FRAMES; i++)
        frame(flag);
    pthread_join(worker, NULL);
}

static void *log_lines(void *stream)
{
    while (!flag) {
        flockfile(stream);
        fprintf(stream, "%u\n", SDL_GetTicks());
        funlockfile(stream);
    }
    return NULL;
}

static void locked_stream(void)
{
    FILE *stream = fopen("/dev/null", "w");
    const pthread_t logger = spawn(log_lines, stream);
    for (uint32_t i = 0; i < FRAMES; i++) {
        fputs("frame\n", stream);
        frame(i);
    }
    flag = true;
    pthread_join(logger, NULL);
    fclose(stream);
}

static void *spin_without_signals(void *unused)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    while (!flag)
        continue;
    return unused;
}

static void masked(void)
{
    const pthread_t spinner = spawn(spin_without_signals, NULL);
    play_frames(3);
    flag = true;
    pthread_join(spinner, NULL);
}

static void *descend(void *above) // NOLINT(misc-no-recursion): it is meant to overflow
{
    void *volatile here[64] = {above};
    return flag || descend((void *)here) ? here[0] : NULL;
}

static void overflow(void)
{
    play_frames(3);
    pthread_join(spawn(descend, NULL), NULL);
}

static void *take_steps(void *unused)
{
    while (!flag)
        SDL_AtomicAdd(&steps, 1);
    return unused;
}

static void background(void)
{
    const pthread_t worker = spawn(take_steps, NULL);
    play_frames(8);
    const int before = SDL_AtomicGet(&steps);
    play_frames(1);
    say("%d steps", SDL_AtomicGet(&steps) - before);
    flag = true;
    pthread_join(worker, NULL);
}

static void take_step(void *counter)
{
    SDL_AtomicAdd(counter, 1);
}

/* This is what gcc makes of `#pragma omp parallel num_threads(3)`. */
static void openmp(void)
{
    void (*in_parallel)(void (*function)(void *), void *user, unsigned count, unsigned flags);
    *(void **)&in_parallel = SDL_LoadFunction(SDL_LoadObject("libgomp.so.1"), "GOMP_parallel");
    in_parallel(take_step, &steps, 3, 0);
    say("threads: %d", SDL_AtomicGet(&steps));
}

const scene trouble_scenes[] = {
    {"deadlock", deadlock},
    {"lost-signal", lost_signal},
    {"spin-for-nobody", spin_for_nobody},
    {"blocked", blocked},
    {"endless", endless},
    {"long-work", long_work},
    {"racing", racing},
    {"locked-stream", locked_stream},
    {"masked", masked},
    {"overflow", overflow},
    {"background", background},
    {"openmp", openmp},
    {0},
};
