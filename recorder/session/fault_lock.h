/* Keeps the game's thread and a crash handler, which may run on any thread, from using a recording
 * at the same time. A handler holds the lock for good, unless the game recovers. */
#ifndef RECORDER_SESSION_FAULT_LOCK_H
#define RECORDER_SESSION_FAULT_LOCK_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* A zeroed one is free. */
typedef struct fault_lock {
    _Atomic uintptr_t holder;
} fault_lock;

/* For the game's thread. While a handler on another thread holds the lock, it waits for the process
 * to die or to recover. False where the fault stands, and nothing may be changed any more. */
bool fault_lock_enter(fault_lock *self);
void fault_lock_leave(fault_lock *self);

/* Cheap enough to ask in every iteration. */
static inline bool fault_lock_is_held(const fault_lock *self)
{
    return self->holder != 0;
}

typedef enum seizure {
    SEIZED,
    SEIZED_BEFORE, /* by another fault */
    NOT_SEIZED     /* the game's thread is in the middle of a change */
} seizure;

/* For a handler. */
seizure fault_lock_seize(fault_lock *self);

/* Turns this thread's fault into a change like any other, which fault_lock_leave() ends. False
 * where the game's thread has taken the fault as final. */
bool fault_lock_withdraw(fault_lock *self);

#endif
