/* Joins the threads to a session. */
#include "backends/machine/threads/thread_calls.h"

#include "backends/machine/threads/checkpoints.h"
#include "backends/machine/threads/libc_locks.h"
#include "backends/machine/threads/lifetime.h"
#include "backends/machine/threads/sharing.h"
#include "backends/machine/threads/timing.h"

#include <unistd.h>

/* Threads may have been started before. */
static void open_threads(rp_system *system, const thread_support *support, bool takes_turns,
                         void (*end_callback_thread)(void))
{
    if (takes_turns) {
        lifetime_lead();
        system->threads = &timing_hooks;
    }
    threads.support = support;
    threads.end_callback_thread = end_callback_thread;
    for (game_thread *thread = threads.first; thread; thread = thread->next)
        thread->has_endless_work |= support->has_endless_work(system, thread->number);
    threads.system = system;
    if (threads.has_free_threads)
        support->note_free_thread(system, NULL);
}

static void close_threads(void)
{
    sharing_count_calls(0);
    if (threads.system)
        threads.system->threads = NULL;
    lifetime_release_all();
}

static bool count_calls(int32_t count)
{
    sharing_count_calls(count);
    return current_thread != NULL;
}

static pid_t own_id(void)
{
    return current_thread ? current_thread->lock_id : gettid();
}

const thread_calls own_thread_calls = {
    .open = open_threads,
    .close = close_threads,
    .count_calls = count_calls,
    .own_id = own_id,
    .checkpoints = &thread_checkpoint_hooks,
    .now_us = threads_now_us,
    .wait = turns_wait,
    .wake = turns_wake,
    .give_way_to_lock_waits = turns_give_way_to_lock_waits,
    .add = lifetime_add,
    .started = lifetime_started,
    .begin = lifetime_begin,
    .join = lifetime_join,
    .share_lock = libc_locks_share,
};
