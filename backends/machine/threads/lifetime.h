/* How a thread comes to take turns, and how that ends. */
#ifndef BACKENDS_MACHINE_THREADS_LIFETIME_H
#define BACKENDS_MACHINE_THREADS_LIFETIME_H

#include "backends/machine/threads/turns.h"

/* Makes the calling thread take turns, as a leader. */
void lifetime_lead(void);

/* For a thread that takes turns and is about to start another. NULL where memory runs out. The
 * starter then calls lifetime_started() with the handle that it has got, or with 0. */
game_thread *lifetime_add(thread_role role);
void lifetime_started(game_thread *thread, uintptr_t handle);

/* The new thread calls this first. It returns with the turn. */
void lifetime_begin(game_thread *self);

/* Waits until the thread with that handle has ended, if it takes turns. The real join follows. */
wait_result lifetime_join(uintptr_t handle, uint64_t deadline_us);

/* Ends a wait that pthread_cancel() can end. */
void lifetime_cancel(uintptr_t handle);

/* For the thread that has the turn: from now on all run free. */
void lifetime_release_all(void);

#endif
