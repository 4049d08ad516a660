/* What the replacements of libc's waits have in common. */
#ifndef BACKENDS_MACHINE_THREADS_LIBC_COMMON_H
#define BACKENDS_MACHINE_THREADS_LIBC_COMMON_H

#include "backends/machine/caller.h"
#include "backends/machine/libc.h"
#include "backends/machine/threads/sharing.h"
#include "backends/machine/threads/turns.h"

#include <errno.h>
#include <threads.h>

/* Only the game's own calls count, since those of a driver differ from machine to machine. */
static inline void count_call_of(const void *caller)
{
    if (current_thread && caller_is_game_itself(caller))
        sharing_count_calls(1);
}

/* A driver waits for its own threads, and keeps the turn meanwhile. */
static inline bool waits_in_turn(const void *caller, const void *object)
{
    if (!current_thread || !caller_is_behind_game(caller, object))
        return false;
    sharing_count_calls(1);
    return current_thread != NULL;
}

/* An error number as the functions of C11 give it. */
static inline int c11_result(int error)
{
    switch (error) {
    case 0:
        return thrd_success;
    case EBUSY:
        return thrd_busy;
    case ETIMEDOUT:
        return thrd_timedout;
    default:
        return thrd_error;
    }
}

#endif
