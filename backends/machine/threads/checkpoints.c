/* A lock that is held across a checkpoint bears the id that its owner had before. So libc goes on
 * knowing each thread by that id, except where it talks to the kernel. */
#include "backends/machine/threads/checkpoints.h"

#include "common/os/thread_id.h"

static void keep_lock_ids(const char *scratch)
{
    (void)scratch;
    for (game_thread *thread = threads.first; thread; thread = thread->next) {
        if (!thread->task)
            continue; /* it has yet to begin */
        library_depth++;
        pthread_getcpuclockid(thread->self, &thread->processor_clock);
        library_depth--;
        thread->task = atomic_exchange(os_thread_id_place(thread->self), thread->lock_id);
    }
}

const checkpoint_hooks thread_checkpoint_hooks = {.go_on = keep_lock_ids};

const game_thread *checkpoints_show_task(pthread_t handle)
{
    if (!current_thread)
        return NULL;
    threads_lock();
    const game_thread *thread = threads.first;
    while (thread && !(thread->task != thread->lock_id && pthread_equal(thread->self, handle)))
        thread = thread->next;
    threads_unlock();
    if (thread)
        *os_thread_id_place(handle) = thread->task;
    return thread;
}

void checkpoints_hide_task(const game_thread *thread)
{
    if (thread)
        *os_thread_id_place(thread->self) = thread->lock_id;
}
