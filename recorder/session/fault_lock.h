/* Keeps the game's thread and a crash handler, which may run on any thread, from using a recording
 * at the same time. While the game's own handler runs, the fault is only provisional: the game may
 * recover, and the fault is then taken back. */
#ifndef RECORDER_SESSION_FAULT_LOCK_H
#define RECORDER_SESSION_FAULT_LOCK_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* A zeroed one is free. */
typedef struct fault_lock {
    _Atomic uintptr_t holder;

    /* Undoes a provisional fault, or returns false. Needed only with fault_lock_offer(). */
    bool (*take_back)(void *context, bool has_returned);
    void *context;
} fault_lock;

/* For the game's thread. While a handler on another thread holds the lock, it waits for the process
 * to die. A game that gets here from outside its own handler has recovered, as by longjmp(). False
 * where a fault stands, and nothing may be changed any more. */
bool fault_lock_enter(fault_lock *self);
void fault_lock_leave(fault_lock *self);

/* Cheap enough to ask in every iteration. */
static inline bool fault_lock_is_held(const fault_lock *self)
{
    return self->holder != 0;
}

typedef enum seizure {
    SEIZED,
    SEIZED_BEFORE, /* by an earlier fault */
    NOT_SEIZED     /* the game's thread is in the middle of a change */
} seizure;

/* The rest is for a handler. */
seizure fault_lock_seize(fault_lock *self);

/* Makes this thread's fault provisional, before the game's own handler runs. */
void fault_lock_offer(fault_lock *self);

/* Takes it back, once that handler has returned. */
void fault_lock_withdraw(fault_lock *self);

#endif
