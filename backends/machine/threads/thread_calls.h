/* What the SDL layer calls. The turns are given out by the preload where that is at work, and
 * otherwise by the layer's own copy of this code, so the layer is given a table. */
#ifndef BACKENDS_MACHINE_THREADS_THREAD_CALLS_H
#define BACKENDS_MACHINE_THREADS_THREAD_CALLS_H

#include "backends/machine/threads/turns.h"
#include "recorder/checkpoint/hooks.h"

typedef struct thread_calls {
    /* As the session opens, on the thread that does so; and before it is freed. The last
     * function is called on each thread of callbacks as it ends. */
    void (*open)(rp_system *system, const thread_support *support, bool takes_turns,
                 void (*end_callback_thread)(void));
    void (*close)(void);

    /* As sharing_count_calls(). False on a thread that takes no turns. */
    bool (*count_calls)(int32_t count);

    /* The lock_id of the calling thread, or its task where it takes no turns. */
    pid_t (*own_id)(void);
    const checkpoint_hooks *checkpoints;

    /* See thread.h, turns.h and lifetime.h. */
    uint64_t (*now_us)(void);
    wait_result (*wait)(thread_wait *wait, uint64_t deadline_us);
    uint32_t (*wake)(const void *object, uint32_t most);
    void (*give_way_to_lock_waits)(const void *object);
    game_thread *(*add)(thread_role role);
    void (*started)(game_thread *thread, uintptr_t handle);
    void (*begin)(game_thread *self);
    wait_result (*join)(uintptr_t handle, uint64_t deadline_us);

    /* See libc_locks.h. */
    int (*share_lock)(pthread_rwlock_t *lock, bool writes, uint64_t deadline_us);
} thread_calls;

extern const thread_calls own_thread_calls;

/* The test of a wait that is over once nobody owns its object. */
static inline bool wait_has_no_owner(const thread_wait *wait)
{
    return *wait->owner == 0;
}

#endif
