/* Waits on conditions and semaphores. Sound and timers run on the game's thread, so a wait for one
 * of their callbacks has to move the clock, and a wait for a real thread must not. Other
 * threads may wait as they like, and are no reason for a warning. */
#include "backends/sdl2/layer.h"

enum {
    STEP_MS = 1,
    THREAD_WAIT_MS = 1000 /* of real time for another thread, before the clock is tried instead */
};

typedef bool wait_test(void *object);

static bool another_thread_ends_wait(wait_test *is_over, void *object, Uint32 timeout_ms)
{
    if (!SDL_AtomicGet(&layer.waits.has_threads) || object == layer.waits.clock_driven)
        return false;
    for (Uint32 waited_ms = 0; waited_ms < SDL_min(timeout_ms, THREAD_WAIT_MS);
         waited_ms += STEP_MS) {
        SDL_Delay(STEP_MS);
        if (is_over(object))
            return true;
    }
    return false;
}

static int wait_until(wait_test *is_over, void *object, Uint32 timeout_ms)
{
    if (is_over(object) || another_thread_ends_wait(is_over, object, timeout_ms))
        return 0;
    for (Uint32 waited_ms = 0; waited_ms < timeout_ms; waited_ms += STEP_MS) {
        rp_wait_ms(layer.run.system, STEP_MS);
        if (is_over(object)) {
            layer.waits.clock_driven = object;
            return 0;
        }
    }
    return SDL_MUTEX_TIMEDOUT;
}

SDL_Thread *our_SDL_CreateThread(SDL_ThreadFunction function, const char *name, void *user)
{
    SDL_AtomicSet(&layer.waits.has_threads, true);
    return SDL_CreateThread(function, name, user);
}

SDL_Thread *our_SDL_CreateThreadWithStackSize(SDL_ThreadFunction function, const char *name,
                                              size_t stack_size, void *user)
{
    SDL_AtomicSet(&layer.waits.has_threads, true);
    return SDL_CreateThreadWithStackSize(function, name, stack_size, user);
}

static bool is_signalled(void *condition)
{
    return SDL_AtomicGetPtr(&layer.waits.awaited) != condition;
}

int our_SDL_CondWaitTimeout(SDL_cond *condition, SDL_mutex *mutex, Uint32 timeout_ms)
{
    SDL_AtomicSetPtr(&layer.waits.awaited, condition);
    SDL_UnlockMutex(mutex);
    const int result = wait_until(is_signalled, condition, timeout_ms);
    SDL_LockMutex(mutex);
    return result;
}

int our_SDL_CondWait(SDL_cond *condition, SDL_mutex *mutex)
{
    return our_SDL_CondWaitTimeout(condition, mutex, SDL_MUTEX_MAXWAIT);
}

int our_SDL_CondSignal(SDL_cond *condition)
{
    SDL_AtomicCASPtr(&layer.waits.awaited, condition, NULL);
    return SDL_CondSignal(condition);
}

int our_SDL_CondBroadcast(SDL_cond *condition)
{
    SDL_AtomicCASPtr(&layer.waits.awaited, condition, NULL);
    return SDL_CondBroadcast(condition);
}

static bool is_taken(void *semaphore)
{
    return SDL_SemTryWait(semaphore) == 0;
}

int our_SDL_SemWaitTimeout(SDL_sem *semaphore, Uint32 timeout_ms)
{
    return semaphore ? wait_until(is_taken, semaphore, timeout_ms)
                     : SDL_SemWaitTimeout(semaphore, timeout_ms);
}

int our_SDL_SemWait(SDL_sem *semaphore)
{
    return our_SDL_SemWaitTimeout(semaphore, SDL_MUTEX_MAXWAIT);
}
