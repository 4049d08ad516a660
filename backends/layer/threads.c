/* SDL's threads, and its ways to wait for them. Its mutexes are libc's inside, and are waited for
 * there. Where threads run free, free_waits.c takes over. */
#include "backends/layer/threads.h"

#include "backends/layer/free_waits.h"
#include "common/units.h"

/* ---- Threads ---- */

typedef struct thread_start {
    game_thread *thread;
    SDL_ThreadFunction function;
    void *user;
} thread_start;

static int run_thread(void *planned)
{
    const thread_start start = *(thread_start *)planned;
    layer.threads->begin(start.thread);
    free(planned);
    return start.function(start.user);
}

SDL_Thread *threads_start(thread_maker *make, const void *request, SDL_ThreadFunction function,
                          void *user)
{
    if (!layer_takes_turn()) {
        free_waits_note_thread();
        return make(request, function, user);
    }
    thread_start *planned = malloc(sizeof *planned);
    game_thread *added = planned ? layer.threads->add(ROLE_WORKER) : NULL;
    SDL_Thread *thread = NULL;
    if (added) {
        *planned = (thread_start){added, function, user};
        thread = make(request, run_thread, planned);
        layer.threads->started(added, (uintptr_t)thread);
    } else {
        SDL_OutOfMemory();
    }
    if (!thread)
        free(planned);
    return thread;
}

void our_SDL_WaitThread(SDL_Thread *thread, int *status)
{
    layer.threads->join((uintptr_t)thread, NEVER);
    SDL_WaitThread(thread, status);
}

int our_SDL_GetCPUCount(void)
{
    return CORE_COUNT;
}

/* ---- Conditions and semaphores ---- */

uint64_t threads_deadline_us(wait_timeout timeout_ms)
{
    const bool is_endless = IS_SDL3 ? (Sint32)timeout_ms < 0 : (Uint32)timeout_ms == UINT32_MAX;
    return is_endless ? NEVER : layer.threads->now_us() + (Uint32)timeout_ms * US_PER_MS;
}

static void unlock_mutex(void *mutex)
{
    SDL_UnlockMutex(mutex);
}

sdl_status our_SDL_CondWaitTimeout(SDL_cond *condition, SDL_mutex *mutex, wait_timeout timeout_ms)
{
    if (!layer.run.takes_turns)
        return free_wait_on_condition(condition, mutex, (Uint32)timeout_ms);
    if (!condition)
        return SDL_CondWaitTimeout(condition, mutex, timeout_ms);
    thread_wait wait = {"a condition", condition, .unlock = unlock_mutex, .lock = mutex};
    const wait_result waited = layer.threads->wait(&wait, threads_deadline_us(timeout_ms));
    SDL_LockMutex(mutex);
    return waited == WAIT_TIMED_OUT ? STATUS_TIMED_OUT : STATUS_OK;
}

void threads_wake(SDL_cond *condition, uint32_t most)
{
    if (layer.run.takes_turns)
        layer.threads->wake(condition, most);
    else
        free_waits_signal(condition);
}

static bool is_posted(const thread_wait *wait)
{
    return SDL_SemValue(wait->object) > 0;
}

sdl_status our_SDL_SemWaitTimeout(SDL_sem *semaphore, wait_timeout timeout_ms)
{
    if (!semaphore)
        return SDL_SemWaitTimeout(semaphore, timeout_ms);
    if (!layer.run.takes_turns)
        return free_wait_on_semaphore(semaphore, (Uint32)timeout_ms);
    layer.threads->give_way_to_lock_waits(semaphore);
    const uint64_t deadline_us = threads_deadline_us(timeout_ms);
    while (SDL_SemTryWait(semaphore) != STATUS_OK) {
        thread_wait wait = {"a semaphore", semaphore, .test = is_posted};
        const wait_result waited = layer.threads->wait(&wait, deadline_us);
        if (waited == WAIT_RELEASED)
            return SDL_SemWaitTimeout(semaphore, timeout_ms);
        if (waited == WAIT_TIMED_OUT)
            return STATUS_TIMED_OUT;
    }
    return STATUS_OK;
}

/* ---- Locks ---- */

static bool is_unlocked(const thread_wait *wait)
{
    return *(const volatile SDL_SpinLock *)wait->object == 0;
}

void our_SDL_AtomicLock(SDL_SpinLock *lock)
{
    thread_wait wait = {"a spin lock", lock, .test = is_unlocked};
    if (!is_unlocked(&wait))
        layer.threads->wait(&wait, NEVER);
    SDL_AtomicLock(lock);
}

/* ---- What a thread may repeat for ever. The row has counted the call, and that is all. ---- */

PASS_ON(sdl_status, SDL_TryLockMutex, (SDL_mutex * mutex), (mutex))
PASS_ON(sdl_status, SDL_SemTryWait, (SDL_sem * semaphore), (semaphore))
PASS_ON(Uint32, SDL_SemValue, (SDL_sem * semaphore), (semaphore))
PASS_ON(SDL_bool, SDL_AtomicTryLock, (SDL_SpinLock * lock), (lock))
PASS_ON(int, SDL_AtomicGet, (SDL_atomic_t * atomic), (atomic))
PASS_ON(int, SDL_AtomicAdd, (SDL_atomic_t * atomic, int added), (atomic, added))
PASS_ON(SDL_bool, SDL_AtomicCAS, (SDL_atomic_t * atomic, int old, int next), (atomic, old, next))
PASS_ON(void *, SDL_AtomicGetPtr, (void **place), (place))
PASS_ON(SDL_bool, SDL_AtomicCASPtr, (void **place, void *old, void *next), (place, old, next))
