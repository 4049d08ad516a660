/* A lock for a few instructions. It calls nothing that counts toward a thread's turn. */
#ifndef BACKENDS_MACHINE_SPIN_LOCK_H
#define BACKENDS_MACHINE_SPIN_LOCK_H

#include "backends/machine/machine.h"

#include <sched.h>

static inline void spin_lock(atomic_flag *lock)
{
    while (atomic_flag_test_and_set_explicit(lock, memory_order_acquire)) {
        library_depth++;
        sched_yield();
        library_depth--;
    }
}

static inline void spin_unlock(atomic_flag *lock)
{
    atomic_flag_clear_explicit(lock, memory_order_release);
}

#endif
