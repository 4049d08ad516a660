/* Tries the real wait for a while, and then the clock. */
#include "backends/layer/free_waits.h"

#include "backends/layer/layer.h"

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

static sdl_status wait_until(wait_test *is_over, void *object, Uint32 timeout_ms)
{
    if (is_over(object) || another_thread_ends_wait(is_over, object, timeout_ms))
        return STATUS_OK;
    for (Uint32 waited_ms = 0; waited_ms < timeout_ms; waited_ms += STEP_MS) {
        rp_wait_ms(layer.run.system, STEP_MS);
        if (is_over(object)) {
            layer.waits.clock_driven = object;
            return STATUS_OK;
        }
    }
    return STATUS_TIMED_OUT;
}

void free_waits_note_thread(void)
{
    SDL_AtomicSet(&layer.waits.has_threads, true);
    if (layer.run.is_active)
        rp_note_unpinned(layer.run.system, UNPINNED_THREADS);
}

static bool is_signalled(void *condition)
{
    return SDL_AtomicGetPtr(&layer.waits.awaited) != condition;
}

sdl_status free_wait_on_condition(SDL_cond *condition, SDL_mutex *mutex, Uint32 timeout_ms)
{
    SDL_AtomicSetPtr(&layer.waits.awaited, condition);
    SDL_UnlockMutex(mutex);
    const sdl_status result = wait_until(is_signalled, condition, timeout_ms);
    SDL_LockMutex(mutex);
    return result;
}

void free_waits_signal(SDL_cond *condition)
{
    SDL_AtomicCASPtr(&layer.waits.awaited, condition, NULL);
}

static bool is_taken(void *semaphore)
{
    return SDL_SemTryWait(semaphore) == STATUS_OK;
}

sdl_status free_wait_on_semaphore(SDL_sem *semaphore, Uint32 timeout_ms)
{
    return wait_until(is_taken, semaphore, timeout_ms);
}
