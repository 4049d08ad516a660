/* What the two SDLs' own calls for threads have in common. */
#ifndef BACKENDS_LAYER_THREADS_H
#define BACKENDS_LAYER_THREADS_H

#include "backends/layer/layer.h"

/* Has SDL start a thread as the game has requested it, but with this function. */
typedef SDL_Thread *thread_maker(const void *request, SDL_ThreadFunction function, void *user);

/* The thread takes turns if the calling one does. */
SDL_Thread *threads_start(thread_maker *make, const void *request, SDL_ThreadFunction function,
                          void *user);

/* Wakes at most so many of those that wait on the condition. */
void threads_wake(SDL_cond *condition, uint32_t most);

/* NEVER for SDL's timeout that has no end. */
uint64_t threads_deadline_us(wait_timeout timeout_ms);

/* The body of a row that is there only to be counted. */
/* NOLINTBEGIN(bugprone-macro-parentheses): types and lists of parameters take none */
#define PASS_ON(type, name, parameters, arguments)                                                 \
    type our_##name parameters                                                                     \
    {                                                                                              \
        return name arguments;                                                                     \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
