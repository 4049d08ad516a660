/* The calls for threads that SDL2 lacks, or has in another form. */
#include "backends/sdl3/threads.h"

#include "backends/layer/threads.h"

#include <errno.h>

/* ---- Starting: the two functions for that are NULL, except on Windows ---- */

static SDL_Thread *create_named(const void *name, SDL_ThreadFunction function, void *user)
{
    return SDL_CreateThread(function, name, user);
}

SDL_Thread *our_SDL_CreateThreadRuntime(SDL_ThreadFunction function, const char *name, void *user,
                                        SDL_FunctionPointer begin, SDL_FunctionPointer end)
{
    return function ? threads_start(create_named, name, function, user)
                    : SDL_CreateThreadRuntime(function, name, user, begin, end);
}

static SDL_Thread *create_with_properties(const void *asked, SDL_ThreadFunction function,
                                          void *user)
{
    const SDL_PropertiesID properties = SDL_CreateProperties();
    SDL_CopyProperties(*(const SDL_PropertiesID *)asked, properties);
    SDL_SetPointerProperty(properties, SDL_PROP_THREAD_CREATE_ENTRY_FUNCTION_POINTER,
                           (void *)function);
    SDL_SetPointerProperty(properties, SDL_PROP_THREAD_CREATE_USERDATA_POINTER, user);
    SDL_Thread *thread = SDL_CreateThreadWithProperties(properties);
    SDL_DestroyProperties(properties);
    return thread;
}

SDL_Thread *our_SDL_CreateThreadWithPropertiesRuntime(SDL_PropertiesID asked,
                                                      SDL_FunctionPointer begin,
                                                      SDL_FunctionPointer end)
{
    void *function =
        SDL_GetPointerProperty(asked, SDL_PROP_THREAD_CREATE_ENTRY_FUNCTION_POINTER, NULL);
    void *user = SDL_GetPointerProperty(asked, SDL_PROP_THREAD_CREATE_USERDATA_POINTER, NULL);
    return function
               ? threads_start(create_with_properties, &asked, (SDL_ThreadFunction)function, user)
               : SDL_CreateThreadWithPropertiesRuntime(asked, begin, end);
}

/* ---- Waiting ---- */

void our_SDL_WaitCondition(SDL_Condition *condition, SDL_Mutex *mutex)
{
    our_SDL_WaitConditionTimeout(condition, mutex, -1);
}

void our_SDL_SignalCondition(SDL_Condition *condition)
{
    threads_wake(condition, 1);
    SDL_SignalCondition(condition);
}

void our_SDL_BroadcastCondition(SDL_Condition *condition)
{
    threads_wake(condition, UINT32_MAX);
    SDL_BroadcastCondition(condition);
}

void our_SDL_WaitSemaphore(SDL_Semaphore *semaphore)
{
    our_SDL_WaitSemaphoreTimeout(semaphore, -1);
}

/* Each of SDL's locks begins with libc's, so the two have one address. */
void our_SDL_LockMutex(SDL_Mutex *mutex)
{
    layer.threads->give_way_to_lock_waits(mutex);
    SDL_LockMutex(mutex);
}

void our_SDL_LockRWLockForReading(SDL_RWLock *lock)
{
    if (lock && layer.threads->share_lock((pthread_rwlock_t *)lock, false, NEVER) == EBUSY)
        SDL_LockRWLockForReading(lock);
}

void our_SDL_LockRWLockForWriting(SDL_RWLock *lock)
{
    if (lock && layer.threads->share_lock((pthread_rwlock_t *)lock, true, NEVER) == EBUSY)
        SDL_LockRWLockForWriting(lock);
}

static bool is_settled(const thread_wait *wait)
{
    const int status = *(const volatile int *)wait->object;
    return status == SDL_INIT_STATUS_UNINITIALIZED || status == SDL_INIT_STATUS_INITIALIZED;
}

/* SDL would spin until the other thread has finished. */
static SDL_InitState *once_settled(SDL_InitState *state)
{
    thread_wait wait = {"an initialization", &state->status.value, .test = is_settled};
    if (!is_settled(&wait))
        layer.threads->wait(&wait, NEVER);
    return state;
}

bool our_SDL_ShouldInit(SDL_InitState *state)
{
    return SDL_ShouldInit(once_settled(state));
}

bool our_SDL_ShouldQuit(SDL_InitState *state)
{
    return SDL_ShouldQuit(once_settled(state));
}

/* ---- Calls on the main thread ---- */

static void call_game(SDL_MainThreadCallback function, void *user)
{
    layer_enter_game();
    function(user);
    layer_leave_game();
}

static bool is_done(const thread_wait *wait)
{
    return *(const volatile call_outcome *)wait->object != CALL_WAITS;
}

bool our_SDL_RunOnMainThread(SDL_MainThreadCallback function, void *user, bool waits)
{
    if (SDL_IsMainThread() || !SDL_WasInit(SDL_INIT_EVENTS)) {
        call_game(function, user);
        return true;
    }
    main_thread_call **last = &layer.own.main_thread_calls;
    while (*last)
        last = &(*last)->next;
    *last = malloc(sizeof **last);
    if (!*last)
        return SDL_OutOfMemory();
    call_outcome outcome = CALL_WAITS;
    **last = (main_thread_call){NULL, function, user, waits ? &outcome : NULL};
    if (waits)
        layer.threads->wait(&(thread_wait){"the main thread", &outcome, .test = is_done}, NEVER);
    return !waits || outcome == CALL_MADE || SDL_SetError("Callback canceled");
}

/* Those that are asked for meanwhile wait for the next time. */
static void finish_calls(call_outcome outcome)
{
    main_thread_call *next = layer.own.main_thread_calls;
    layer.own.main_thread_calls = NULL;
    for (main_thread_call *call; (call = next); free(call)) {
        next = call->next;
        if (outcome == CALL_MADE)
            call_game(call->function, call->user);
        if (call->outcome)
            *call->outcome = outcome;
    }
}

void threads_run_main_calls(void)
{
    if (layer.own.main_thread_calls && SDL_IsMainThread())
        finish_calls(CALL_MADE);
}

void threads_cancel_main_calls(void)
{
    finish_calls(CALL_CANCELLED);
}

/* ---- What a thread may repeat for ever ---- */

PASS_ON(SDL_ThreadState, SDL_GetThreadState, (SDL_Thread * thread), (thread))
PASS_ON(bool, SDL_TryLockRWLockForReading, (SDL_RWLock * lock), (lock))
PASS_ON(bool, SDL_TryLockRWLockForWriting, (SDL_RWLock * lock), (lock))
PASS_ON(Uint32, SDL_GetAtomicU32, (SDL_AtomicU32 * atomic), (atomic))
PASS_ON(bool, SDL_CompareAndSwapAtomicU32, (SDL_AtomicU32 * atomic, Uint32 old, Uint32 next),
        (atomic, old, next))
