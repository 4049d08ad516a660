/* The lock is one word: the holder's thread, and a bit for a fault. */
#include "recorder/session/fault_lock.h"

#include "common/os/time.h"

#include <pthread.h>

enum { FREE = 0, FAULT_BIT = 1, FINAL_FAULT = FAULT_BIT };
enum { WAIT_STEP_US = 100, LONGEST_WAIT_US = 2000000 };

/* A thread's id is the address of an aligned struct, which leaves room for the bit. */
static uintptr_t this_thread(void)
{
    return (uintptr_t)pthread_self();
}

/* Returns FREE where it has taken the lock, and otherwise the holder. */
static uintptr_t take(fault_lock *self, uintptr_t taker)
{
    for (uint64_t waited_us = 0;; waited_us += WAIT_STEP_US) {
        uintptr_t holder = FREE;
        if (atomic_compare_exchange_strong(&self->holder, &holder, taker) ||
            holder == FINAL_FAULT || (holder & ~(uintptr_t)FAULT_BIT) == this_thread() ||
            waited_us >= LONGEST_WAIT_US)
            return holder;
        os_sleep_until_us(os_now_us() + WAIT_STEP_US);
    }
}

bool fault_lock_enter(fault_lock *self)
{
    for (uintptr_t holder; (holder = take(self, this_thread())) != FREE;) {
        if (atomic_compare_exchange_strong(&self->holder, &holder, FINAL_FAULT))
            return false;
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
    const uintptr_t holder = take(self, this_thread() | FAULT_BIT);
    if (holder == FREE)
        return SEIZED;
    return holder & FAULT_BIT ? SEIZED_BEFORE : NOT_SEIZED;
}

bool fault_lock_withdraw(fault_lock *self)
{
    uintptr_t holder = this_thread() | FAULT_BIT;
    return atomic_compare_exchange_strong(&self->holder, &holder, this_thread());
}
