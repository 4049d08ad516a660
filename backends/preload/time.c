/* SDL's calls for clocks, timers and waits. */
#include "backends/preload/dispatch.h"

#include <SDL.h>

// clang-format off
WRAP(Uint32, SDL_GetTicks, (void), ())
WRAP(Uint64, SDL_GetTicks64, (void), ())
WRAP(Uint64, SDL_GetPerformanceCounter, (void), ())
WRAP(Uint64, SDL_GetPerformanceFrequency, (void), ())
WRAP_VOID(SDL_Delay, (Uint32 duration_ms), (duration_ms))
WRAP(SDL_TimerID, SDL_AddTimer,
    (Uint32 interval_ms, SDL_TimerCallback callback, void *user), (interval_ms, callback, user))
WRAP(SDL_bool, SDL_RemoveTimer, (SDL_TimerID id), (id))
WRAP(SDL_Thread *, SDL_CreateThread,
    (SDL_ThreadFunction function, const char *name, void *user), (function, name, user))
WRAP(SDL_Thread *, SDL_CreateThreadWithStackSize,
    (SDL_ThreadFunction function, const char *name, size_t stack_size, void *user),
    (function, name, stack_size, user))
WRAP(int, SDL_CondWaitTimeout,
    (SDL_cond *condition, SDL_mutex *mutex, Uint32 timeout_ms), (condition, mutex, timeout_ms))
WRAP(int, SDL_CondWait, (SDL_cond *condition, SDL_mutex *mutex), (condition, mutex))
WRAP(int, SDL_CondSignal, (SDL_cond *condition), (condition))
WRAP(int, SDL_CondBroadcast, (SDL_cond *condition), (condition))
WRAP(int, SDL_SemWaitTimeout, (SDL_sem *semaphore, Uint32 timeout_ms), (semaphore, timeout_ms))
WRAP(int, SDL_SemWait, (SDL_sem *semaphore), (semaphore))
// clang-format on
