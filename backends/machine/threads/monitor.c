/* Looks at the threads every few milliseconds of real time. */
#include "backends/machine/threads/monitor.h"

#include "backends/machine/threads/order.h"
#include "backends/machine/threads/report.h"
#include "backends/machine/threads/spin.h"
#include "backends/machine/threads/task.h"
#include "backends/machine/threads/turns.h"
#include "common/units.h"

#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>

enum {
    TICK_US = 4000,
    QUICK_TICK_US = 200,
    QUICK_TICKS = 2000, /* that follow a spin or a block, since more are likely */
    QUICK_LOOKS = 16,   /* at a thread that makes no calls, before they get rarer */
    TICKS_PER_LOOK = 8,

    /* How long a thread is blocked before it is passed over. The long one is for what a thread may
     * well be waiting for on a slow machine: a driver, or a program that the game has started. */
    WORKER_PATIENCE_US = 20000,
    LEADER_PATIENCE_US = 250000,
    LONG_PATIENCE_US = 2000000,

    /* Processor time without a call, after which work counts as endless. */
    WORKER_WORK_US = 5000000,
    LEADER_WORK_US = 15000000,
    KNOWN_WORK_US = 20000,

    STALL_US = 3000000 /* for a driver's thread to wake one of the game's, when all of those wait */
};

typedef struct monitor {
    uint64_t tick_us; /* the last */
    uint32_t quick_ticks;
    uint32_t spin_count;
    uint64_t stall_us;

    /* Of the present turn. */
    uint64_t wait_count;
    uint64_t blocked_us;

    /* Since the last call in it. */
    uint32_t quiet_ticks;
    uint64_t quiet_since_us; /* on the thread's processor clock */

    char warning[REPORT_SIZE]; /* that is still to be given, or "" */
} monitor;

static bool is_running;

/* Without such a thread, passing one over would only let the clock run away. */
static bool is_turn_wanted(bool at_once)
{
    for (const game_thread *thread = threads.first; thread; thread = thread->next) {
        if (thread->wait && !thread->wait->is_for_callback &&
            (order_is_ready(thread) || (!at_once && order_deadline_us(thread) != NEVER)))
            return true;
    }
    return false;
}

static uint64_t patience_us(const game_thread *thread)
{
    const long call = task_system_call(thread->task);
    if (thread->has_blocked)
        return 0;
    if (call == SYS_futex || call == SYS_clock_nanosleep || call == SYS_wait4)
        return LONG_PATIENCE_US;
    if (thread->role != ROLE_LEADER)
        return WORKER_PATIENCE_US;
    return is_turn_wanted(true) ? LEADER_PATIENCE_US : LONG_PATIENCE_US;
}

static absence judge_block(monitor *self, const game_thread *thread)
{
    self->blocked_us += self->tick_us;
    const bool holds_others_up = thread->role != ROLE_LEADER || is_turn_wanted(false);
    return holds_others_up && self->blocked_us >= patience_us(thread) ? ABSENT_BLOCKED : NOT_ABSENT;
}

static uint64_t processor_us(const game_thread *thread)
{
    struct timespec used = {0};
    clock_gettime(thread->processor_clock, &used);
    return (uint64_t)used.tv_sec * US_PER_SECOND + (uint64_t)used.tv_nsec / NS_PER_US;
}

static absence judge_work(monitor *self, const game_thread *thread)
{
    if (self->quiet_ticks == 1)
        self->quiet_since_us = processor_us(thread);
    const uint64_t worked_us = processor_us(thread) - self->quiet_since_us;
    const uint64_t limit_us = thread->role == ROLE_LEADER ? LEADER_WORK_US : WORKER_WORK_US;
    const bool may_judge = !threads.system || threads.support->may_judge_work(threads.system);
    const bool is_endless =
        thread->has_endless_work ? worked_us >= KNOWN_WORK_US : may_judge && worked_us >= limit_us;
    if (is_endless && !thread->spin.is_stepping && is_turn_wanted(false))
        return ABSENT_WORKING;
    if (self->quiet_ticks <= QUICK_LOOKS || self->quiet_ticks % TICKS_PER_LOOK == 0)
        spin_look_at(thread->task);
    return NOT_ABSENT;
}

/* The mark comes first. A thread that still has it is outside Reprise, and will ask for the turn
 * before it comes in again. */
static absence judge(monitor *self, game_thread *thread)
{
    if (self->wait_count != threads.wait_count)
        self->blocked_us = 0;
    self->wait_count = threads.wait_count;
    self->quiet_ticks = atomic_exchange(&thread->is_watched, true) ? self->quiet_ticks + 1 : 0;
    const bool is_inside = !thread->task || thread->wait || *thread->library_depth > 0;
    if (is_inside) {
        self->quiet_ticks = 0;
        return NOT_ABSENT;
    }
    if (task_is_asleep(thread->task)) {
        self->quiet_ticks = 0;
        return *thread->library_depth > 0 ? NOT_ABSENT : judge_block(self, thread);
    }
    return self->quiet_ticks > 0 ? judge_work(self, thread) : NOT_ABSENT;
}

/* One from before the session has opened keeps until then, as it does while a thread has locked the
 * stream that it goes to. */
static void give_warning(monitor *self)
{
    if (!*self->warning || !threads.system || ftrylockfile(stderr) != 0)
        return;
    threads.support->note_free_thread(threads.system, self->warning);
    funlockfile(stderr);
    self->warning[0] = '\0';
}

static void pass_over(monitor *self, game_thread *thread, absence reason)
{
    static game_thread nobody;
    thread->absence = reason;
    threads.running = &nobody;
    threads.changes++;
    if (!thread->is_warned_of && !*self->warning) {
        report_absence(thread, self->warning);
        thread->is_warned_of = true;
        give_warning(self);
    }
    self->blocked_us = 0;
    if (reason == ABSENT_WORKING) {
        thread->has_endless_work = true;
    } else if (task_system_call(thread->task) != SYS_futex && thread->role != ROLE_LEADER) {
        thread->has_blocked = true;
        self->quick_ticks = QUICK_TICKS;
    }
}

/* A thread that is absent may come back, and one of a driver's may wake the game. */
static bool is_stalled_for_good(const monitor *self)
{
    uint32_t own_count = 1;
    for (const game_thread *thread = threads.first; thread; thread = thread->next) {
        if (!thread->wait)
            return false;
        own_count++;
    }
    return order_is_circular() || self->stall_us >= STALL_US || task_count() == own_count;
}

/* A thread that takes no turns may have changed memory, so a spinning thread tries again. */
static game_thread *end_stall(monitor *self)
{
    if (self->wait_count != threads.wait_count)
        self->stall_us = 0;
    self->wait_count = threads.wait_count;
    const bool has_tried_again = self->stall_us > 0;
    self->stall_us += self->tick_us;
    if (has_tried_again && threads.system && !order_next() && is_stalled_for_good(self)) {
        char report[REPORT_SIZE];
        report_deadlock(report);
        threads_unlock();
        threads.support->end_in_deadlock(threads.system, report);
    }
    threads.changes++;
    return order_next();
}

/* The lock is given up meanwhile, but no thread of the game gets the turn. */
static void note_endless_work(const game_thread *thread)
{
    const uint32_t number = thread->number;
    rp_system *system = threads.system;
    threads_unlock();
    if (system)
        threads.support->note_endless_work(system, number);
    threads_lock();
}

static void note_stuck_thread(void)
{
    const game_thread *stuck = order_stuck();
    if (threads.system)
        threads.support->note_stuck_thread(threads.system, stuck ? stuck->task : 0);
}

/* It is given the lock, and gives it up. */
static void tick(monitor *self)
{
    note_stuck_thread();
    game_thread *running = threads.running;
    const absence reason = running ? judge(self, running) : NOT_ABSENT;
    if (!running) {
        turns_hand_over(end_stall(self));
    } else if (reason != NOT_ABSENT) {
        pass_over(self, running, reason);
        if (reason == ABSENT_WORKING)
            note_endless_work(running);
        turns_hand_over(order_next());
    } else {
        threads_unlock();
    }
}

static uint64_t next_tick_us(monitor *self)
{
    if (self->spin_count != threads.spin_count)
        self->quick_ticks = QUICK_TICKS;
    self->spin_count = threads.spin_count;
    if (self->quick_ticks > 0) {
        self->quick_ticks--;
        return QUICK_TICK_US;
    }
    return self->quiet_ticks > 0 && self->quiet_ticks < QUICK_LOOKS ? QUICK_TICK_US : TICK_US;
}

static void *watch(void *unused)
{
    monitor self = {0};
    library_depth++;
    for (;;) {
        self.tick_us = next_tick_us(&self);
        task_sleep_us(self.tick_us);
        threads_lock();
        give_warning(&self);
        is_running = threads.first != NULL;
        if (!is_running)
            break;
        tick(&self);
    }
    threads_unlock();
    return unused;
}

/* The game's signals are not for this thread. */
void monitor_start(void)
{
    threads_lock();
    const bool was_running = is_running;
    is_running = true;
    threads_unlock();
    if (was_running)
        return;

    pthread_t thread;
    sigset_t all, earlier;
    sigfillset(&all);
    library_depth++;
    pthread_sigmask(SIG_SETMASK, &all, &earlier);
    if (pthread_create(&thread, NULL, watch, NULL) == 0)
        pthread_detach(thread);
    else
        is_running = false;
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
    library_depth--;
}

void monitor_forget(void)
{
    is_running = false;
}
