/* Keeps a thread that does not wait from having the turn for ever. */
#ifndef BACKENDS_MACHINE_THREADS_SHARING_H
#define BACKENDS_MACHINE_THREADS_SHARING_H

#include "backends/machine/threads/thread.h"

enum { YIELD_CALLS = 16 }; /* what it counts as to give way without waiting for anything */

void sharing_check_in(game_thread *self);

/* Counts calls that a thread may repeat for ever. It returns with the turn, also for none. */
static inline void sharing_count_calls(int32_t count)
{
    game_thread *self = current_thread;
    if (self && ((self->calls_left -= count) <= 0 ||
                 atomic_load_explicit(&self->is_watched, memory_order_relaxed)))
        sharing_check_in(self);
}

/* For a thread that has presented a frame. */
void sharing_end_frame(void);

#endif
