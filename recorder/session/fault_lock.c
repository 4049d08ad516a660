/* The lock is one word: the holder's thread, and two bits for a fault. */
#include "recorder/session/fault_lock.h"

#include "common/os/signals.h"
#include "common/os/time.h"

#include <pthread.h>

enum {
    FREE = 0,
    FAULT = 1,
    PROVISIONAL = 2,
    ALL_BITS = FAULT | PROVISIONAL,
    FINAL_FAULT = FAULT /* of no thread */
};

/* The game's own handler may in turn be waiting for the game's thread, and so gets less time. */
enum { WAIT_STEP_US = 100, OWN_HANDLER_WAIT_US = 250000, LONGEST_WAIT_US = 2000000 };

/* A thread's id is the address of an aligned struct, which leaves room for the bits. */
static uintptr_t this_thread(void)
{
    return (uintptr_t)pthread_self();
}

static bool is_this_thread(uintptr_t holder)
{
    return (holder & ~(uintptr_t)ALL_BITS) == this_thread();
}

static bool replace(fault_lock *self, uintptr_t holder, uintptr_t next)
{
    return atomic_compare_exchange_strong(&self->holder, &holder, next);
}

/* Returns FREE where it has taken the lock, and otherwise the holder. */
static uintptr_t take(fault_lock *self, uintptr_t taker, uint64_t own_handler_wait_us)
{
    for (uint64_t waited_us = 0;; waited_us += WAIT_STEP_US) {
        uintptr_t holder = FREE;
        if (atomic_compare_exchange_strong(&self->holder, &holder, taker) ||
            holder == FINAL_FAULT || is_this_thread(holder) ||
            waited_us >= (holder & PROVISIONAL ? own_handler_wait_us : LONGEST_WAIT_US))
            return holder;
        os_sleep_until_us(os_now_us() + WAIT_STEP_US);
    }
}

/* For the holder. */
static bool take_back(fault_lock *self, bool has_returned)
{
    const bool is_undone = self->take_back(self->context, has_returned);
    if (!is_undone)
        self->holder = FINAL_FAULT;
    return is_undone;
}

bool fault_lock_enter(fault_lock *self)
{
    for (uintptr_t holder; (holder = take(self, this_thread(), OWN_HANDLER_WAIT_US)) != FREE;) {
        const bool has_recovered = (holder & PROVISIONAL) && !os_is_in_crash_handler();
        if (replace(self, holder, has_recovered ? this_thread() : FINAL_FAULT))
            return has_recovered && take_back(self, false);
    }
    return true;
}

void fault_lock_leave(fault_lock *self)
{
    if (atomic_load_explicit(&self->holder, memory_order_relaxed) != FINAL_FAULT)
        atomic_store_explicit(&self->holder, FREE, memory_order_release);
}

seizure fault_lock_seize(fault_lock *self)
{
    const uintptr_t taker = this_thread() | FAULT;
    for (uintptr_t holder; (holder = take(self, taker, 0)) != FREE;) {
        if (!(holder & FAULT))
            return NOT_SEIZED;
        if (!(holder & PROVISIONAL) || replace(self, holder, taker))
            return SEIZED_BEFORE;
    }
    return SEIZED;
}

void fault_lock_offer(fault_lock *self)
{
    replace(self, this_thread() | FAULT, this_thread() | ALL_BITS);
}

void fault_lock_withdraw(fault_lock *self)
{
    if (replace(self, this_thread() | ALL_BITS, this_thread()) && take_back(self, true))
        fault_lock_leave(self);
}
