/* Which thread is next. That follows from the threads' calls alone. Each of these needs the lock.
 */
#ifndef BACKENDS_MACHINE_THREADS_ORDER_H
#define BACKENDS_MACHINE_THREADS_ORDER_H

#include "backends/machine/threads/thread.h"

/* Whether the thread has what it waits for, whatever the time. */
bool order_is_satisfied(const game_thread *thread);

/* NEVER where the thread does not wait for the clock. */
uint64_t order_deadline_us(const game_thread *thread);

/* Whether it waits, and could go on now. */
bool order_is_ready(const game_thread *thread);

/* The thread that is to run, or else the one that is to move the clock to its deadline. NULL where
 * there is neither. */
game_thread *order_next(void);

/* The one that a thread waits for, where that is known. */
game_thread *order_awaited(const game_thread *thread);

/* The thread that is at fault if the game hangs now: the one that has the turn, or else the one at
 * which the waits of the game's leading thread end or first go round. NULL where there is none. */
const game_thread *order_stuck(void);

/* Whether each of the game's own threads waits for another, so that no callback can help. */
bool order_is_circular(void);

#endif
