/* Ends a turn after a fixed number of calls, and says how long the thread then pauses. */
#include "backends/machine/threads/sharing.h"

#include "backends/machine/threads/order.h"
#include "backends/machine/threads/turns.h"

enum {
    BACKGROUND_CALLS = CALLS_PER_TURN / 2,
    MOST_HALVINGS = 4, /* of those, which so get down to 256 */
    TOLERATED_LAG_MS = 8,
    FREE_TURNS = 12, /* that take no time where no frame is kept waiting */
    SHORTEST_PAUSE_US = 1000,
    LONGEST_PAUSE_US = 16000
};

/* When the first of the threads that make the frames wants to go on. */
static uint64_t frame_due_us(const game_thread *self)
{
    uint64_t due_us = NEVER;
    for (const game_thread *thread = threads.first; thread; thread = thread->next) {
        if (thread == self || thread->role != ROLE_LEADER || !thread->wait ||
            (thread->wait->is_pause && !thread->wait->is_after_frame))
            continue;
        const uint64_t own_us = order_is_ready(thread) ? 0 : order_deadline_us(thread);
        due_us = own_us < due_us ? own_us : due_us;
    }
    return due_us;
}

/* Only lag tells how much work lies between two calls. It is stored, and so the same in a replay.
 */
static int32_t background_calls(game_thread *self)
{
    if (threads.system && threads.system->clock.lag_ms > TOLERATED_LAG_MS)
        self->halvings += self->halvings < MOST_HALVINGS;
    else
        self->halvings -= self->halvings > 0;
    return BACKGROUND_CALLS >> self->halvings;
}

/* A thread that the others wait for is hardly held up, unlike one that keeps a frame waiting. */
static uint64_t end_turn(game_thread *self)
{
    const uint64_t now_us = threads_now_us();
    const uint64_t due_us = self->role == ROLE_LEADER ? NEVER : frame_due_us(self);
    self->used_turns += self->used_turns <= FREE_TURNS;
    self->calls_left = CALLS_PER_TURN;
    if (due_us == NEVER)
        return self->used_turns > FREE_TURNS ? now_us + SHORTEST_PAUSE_US : now_us;
    self->calls_left = background_calls(self);
    return due_us < now_us + LONGEST_PAUSE_US ? due_us : now_us + LONGEST_PAUSE_US;
}

void sharing_check_in(game_thread *self)
{
    threads_lock();
    const bool has_turn = threads.running == self && !self->is_released;
    const bool is_used_up = has_turn && self->calls_left <= 0 && self->held_streams == 0;
    const uint64_t until_us = is_used_up ? end_turn(self) : 0;
    self->is_watched = false;
    threads_unlock();
    if (is_used_up || !has_turn)
        turns_wait(&(thread_wait){.is_pause = true}, until_us);
}

/* A game without delays never waits. Its callbacks keep until the next frame is checked. */
void sharing_end_frame(void)
{
    game_thread *self = current_thread;
    if (!self)
        return;
    bool is_wanted = false;
    threads_lock();
    if (self->role == ROLE_WORKER)
        self->role = ROLE_LEADER;
    thread_rest(self);
    threads.changes++;
    for (const game_thread *thread = threads.first; thread; thread = thread->next)
        is_wanted |= thread->wait && !thread->wait->is_for_callback && order_is_ready(thread);
    threads_unlock();
    if (is_wanted)
        turns_wait(&(thread_wait){.is_woken = true, .is_pause = true, .is_after_frame = true},
                   NEVER);
}
