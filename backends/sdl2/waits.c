/* Waits on conditions and semaphores. Sound and timers run on the game's thread, so a wait for one
 * of their callbacks has to move the clock, and a wait for a real thread must not. */
#include "backends/sdl2/run.h"

enum {
    STEP_MS = 1,
    PATIENCE_MS = 1000 /* of real time for another thread, before the clock is tried instead */
};

static struct {
    SDL_atomic_t has_threads;
    void *awaited; /* the condition that the game's thread waits on, until it is signalled */
    const void *clock_driven; /* what the last wait that needed the clock was on */
} waits;

typedef bool wait_test(void *object);

static bool another_thread_ends_wait(wait_test *is_over, void *object, Uint32 timeout_ms)
{
    if (!SDL_AtomicGet(&waits.has_threads) || object == waits.clock_driven)
        return false;
    for (Uint32 waited_ms = 0; waited_ms < SDL_min(timeout_ms, PATIENCE_MS); waited_ms += STEP_MS) {
        SDL_Delay(STEP_MS);
        if (is_over(object))
            return true;
    }
    return false;
}

static int wait_until(rp_system *system, wait_test *is_over, void *object, Uint32 timeout_ms)
{
    if (is_over(object) || another_thread_ends_wait(is_over, object, timeout_ms))
        return 0;
    for (Uint32 waited_ms = 0; waited_ms < timeout_ms; waited_ms += STEP_MS) {
        rp_wait_ms(system, STEP_MS);
        if (is_over(object)) {
            waits.clock_driven = object;
            return 0;
        }
    }
    return SDL_MUTEX_TIMEDOUT;
}

/* Other threads may wait as they like, and are no reason for a warning. */
static rp_system *waiting_system(void)
{
    return run_is_on_this_thread() ? rp_sdl_system() : NULL;
}

SDL_Thread *rp_SDL_CreateThread(SDL_ThreadFunction function, const char *name, void *user)
{
    SDL_AtomicSet(&waits.has_threads, true);
    return SDL_CreateThread(function, name, user);
}

SDL_Thread *rp_SDL_CreateThreadWithStackSize(SDL_ThreadFunction function, const char *name,
                                             size_t stack_size, void *user)
{
    SDL_AtomicSet(&waits.has_threads, true);
    return SDL_CreateThreadWithStackSize(function, name, stack_size, user);
}

static bool is_signalled(void *condition)
{
    return SDL_AtomicGetPtr(&waits.awaited) != condition;
}

int rp_SDL_CondWaitTimeout(SDL_cond *condition, SDL_mutex *mutex, Uint32 timeout_ms)
{
    rp_system *system = waiting_system();
    if (!system)
        return SDL_CondWaitTimeout(condition, mutex, timeout_ms);
    SDL_AtomicSetPtr(&waits.awaited, condition);
    SDL_UnlockMutex(mutex);
    const int result = wait_until(system, is_signalled, condition, timeout_ms);
    SDL_LockMutex(mutex);
    return result;
}

int rp_SDL_CondWait(SDL_cond *condition, SDL_mutex *mutex)
{
    return waiting_system() ? rp_SDL_CondWaitTimeout(condition, mutex, SDL_MUTEX_MAXWAIT)
                            : SDL_CondWait(condition, mutex);
}

int rp_SDL_CondSignal(SDL_cond *condition)
{
    SDL_AtomicCASPtr(&waits.awaited, condition, NULL);
    return SDL_CondSignal(condition);
}

int rp_SDL_CondBroadcast(SDL_cond *condition)
{
    SDL_AtomicCASPtr(&waits.awaited, condition, NULL);
    return SDL_CondBroadcast(condition);
}

static bool is_taken(void *semaphore)
{
    return SDL_SemTryWait(semaphore) == 0;
}

int rp_SDL_SemWaitTimeout(SDL_sem *semaphore, Uint32 timeout_ms)
{
    rp_system *system = waiting_system();
    return system && semaphore ? wait_until(system, is_taken, semaphore, timeout_ms)
                               : SDL_SemWaitTimeout(semaphore, timeout_ms);
}

int rp_SDL_SemWait(SDL_sem *semaphore)
{
    return rp_SDL_SemWaitTimeout(semaphore, SDL_MUTEX_MAXWAIT);
}
