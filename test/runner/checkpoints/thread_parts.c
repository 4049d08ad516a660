/* The parts of the game that run on other threads: its sound, its timers and its workers. */
#include "test/runner/checkpoints/game.h"

#include <fenv.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

enum { WORKER_COUNT = 3, WORKER_FRAMES = 17, HOLDING_FRAMES = 6, NAME_SIZE = 16 };

static void make_sound(void *user, Uint8 *bytes, int size)
{
    static uint32_t phase;
    (void)user;
    for (int i = 0; i < size; i++)
        bytes[i] = (Uint8)((phase += noted()) >> 24);
    note(phase);
}

static SDL_AudioDeviceID device;

static void start_sound(void)
{
    const SDL_AudioSpec wanted = {22050, AUDIO_S16SYS, 1, .samples = 256, .callback = make_sound};
    require((device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0)) != 0);
    SDL_PauseAudioDevice(device, 0);
}

/* The lock is held across frames, and taken twice. */
static void lock_sound(uint32_t frame)
{
    if (frame % 8 < 2)
        SDL_LockAudioDevice(device);
    else if (frame % 8 < 4)
        SDL_UnlockAudioDevice(device);
}

static Uint32 tick(Uint32 period_ms, void *user)
{
    (void)user;
    note(SDL_GetTicks());
    return period_ms % 40 + 7;
}

static void start_timers(void)
{
    require(SDL_AddTimer(10, tick, NULL) && SDL_AddTimer(33, tick, NULL));
}

/* ---- Workers that hold locks while frames go by, and that end and are replaced ---- */

static SDL_mutex *recursive;
static pthread_rwlock_t shared = PTHREAD_RWLOCK_INITIALIZER;
static pthread_mutex_t inheriting;
static pthread_t workers[WORKER_COUNT];
static bool is_to_end[WORKER_COUNT];
static _Thread_local uint32_t own_count;

static void check_own_state(const char *name, int rounding)
{
    char found[NAME_SIZE];
    sigset_t blocked;
    pthread_attr_t attributes;
    require(pthread_getname_np(pthread_self(), found, sizeof found) == 0 && !strcmp(found, name));
    require(pthread_sigmask(SIG_BLOCK, NULL, &blocked) == 0 && sigismember(&blocked, SIGUSR1));
    require(!sigismember(&blocked, SIGUSR2) && fegetround() == rounding);
    require(pthread_getattr_np(pthread_self(), &attributes) == 0);
    pthread_attr_destroy(&attributes);
}

static void *work(void *ends)
{
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGUSR1);
    pthread_sigmask(SIG_SETMASK, &blocked, NULL);
    pthread_setname_np(pthread_self(), "worker");
    fesetround(FE_UPWARD);
    while (!*(bool *)ends) {
        require(pthread_rwlock_wrlock(&shared) == 0);
        SDL_Delay(5 + noted() % 20);
        require(pthread_rwlock_unlock(&shared) == 0 && SDL_LockMutex(recursive) == 0);
        SDL_Delay(noted() % 20);
        note(++own_count);
        require(SDL_UnlockMutex(recursive) == 0 && pthread_mutex_lock(&inheriting) == 0);
        SDL_Delay(noted() % 30);
        require(pthread_mutex_unlock(&inheriting) == 0);
        check_own_state("worker", FE_UPWARD);
    }
    return ends;
}

static void start_worker(size_t index)
{
    is_to_end[index] = false;
    require(pthread_create(&workers[index], NULL, work, &is_to_end[index]) == 0);
}

static void start_workers(void)
{
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_setprotocol(&attributes, PTHREAD_PRIO_INHERIT);
    require(pthread_mutex_init(&inheriting, &attributes) == 0);
    require((recursive = SDL_CreateMutex()) != NULL);
    for (size_t i = 0; i < WORKER_COUNT; i++)
        start_worker(i);
}

static void tend_workers(uint32_t frame)
{
    const size_t index = frame % WORKER_COUNT;
    void *result;
    require(pthread_kill(workers[index], 0) == 0);
    note(gettid() == getpid());
    if (frame % HOLDING_FRAMES < 2) {
        require(SDL_LockMutex(recursive) == 0);
    } else if (frame % HOLDING_FRAMES < 4) {
        require(SDL_UnlockMutex(recursive) == 0);
    } else if (frame % WORKER_FRAMES < 3) {
        is_to_end[index] = true;
        require(pthread_join(workers[index], &result) == 0 && result == &is_to_end[index]);
        start_worker(index);
    }
}

const part thread_parts[] = {
    {"sound", start_sound, lock_sound},
    {"timers", start_timers, NULL},
    {"workers", start_workers, tend_workers},
    {0},
};
