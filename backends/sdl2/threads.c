/* The calls for threads that SDL3 has in another form. */
#include "backends/layer/threads.h"

typedef struct thread_request {
    const char *name;
    const size_t *stack_size; /* or NULL */
} thread_request;

static SDL_Thread *create(const void *request, SDL_ThreadFunction function, void *user)
{
    const thread_request *asked = request;
    return asked->stack_size
               ? SDL_CreateThreadWithStackSize(function, asked->name, *asked->stack_size, user)
               : SDL_CreateThread(function, asked->name, user);
}

SDL_Thread *our_SDL_CreateThread(SDL_ThreadFunction function, const char *name, void *user)
{
    return threads_start(create, &(thread_request){name, NULL}, function, user);
}

SDL_Thread *our_SDL_CreateThreadWithStackSize(SDL_ThreadFunction function, const char *name,
                                              size_t stack_size, void *user)
{
    return threads_start(create, &(thread_request){name, &stack_size}, function, user);
}

int our_SDL_CondWait(SDL_cond *condition, SDL_mutex *mutex)
{
    return our_SDL_CondWaitTimeout(condition, mutex, SDL_MUTEX_MAXWAIT);
}

int our_SDL_CondSignal(SDL_cond *condition)
{
    threads_wake(condition, 1);
    return SDL_CondSignal(condition);
}

int our_SDL_CondBroadcast(SDL_cond *condition)
{
    threads_wake(condition, UINT32_MAX);
    return SDL_CondBroadcast(condition);
}

int our_SDL_SemWait(SDL_sem *semaphore)
{
    return our_SDL_SemWaitTimeout(semaphore, SDL_MUTEX_MAXWAIT);
}

/* An SDL_mutex begins with libc's, so the two have one address. */
int our_SDL_LockMutex(SDL_mutex *mutex)
{
    layer.threads->give_way_to_lock_waits(mutex);
    return SDL_LockMutex(mutex);
}
