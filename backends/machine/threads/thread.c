/* Holds the set of threads, and finds one in it. */
#include "backends/machine/threads/thread.h"

#include "backends/machine/threads/task.h"

thread_set threads = {.lock = ATOMIC_FLAG_INIT};
PER_THREAD game_thread *current_thread;

/* It cannot be one of libc's locks, as those are what is being replaced. */
void threads_lock(void)
{
    library_depth++;
    while (atomic_flag_test_and_set_explicit(&threads.lock, memory_order_acquire))
        task_yield();
}

void threads_unlock(void)
{
    atomic_flag_clear_explicit(&threads.lock, memory_order_release);
    library_depth--;
}

game_thread *thread_with_lock_id(pid_t id)
{
    game_thread *thread = id ? threads.first : NULL;
    while (thread && thread->lock_id != id)
        thread = thread->next;
    return thread;
}

game_thread *thread_with_handle(uintptr_t handle)
{
    game_thread *thread = handle ? threads.first : NULL;
    while (thread && thread->handle != handle)
        thread = thread->next;
    return thread;
}
