/* The threads that take turns, in a run that goes on from a checkpoint. */
#ifndef BACKENDS_MACHINE_THREADS_CHECKPOINTS_H
#define BACKENDS_MACHINE_THREADS_CHECKPOINTS_H

#include "backends/machine/threads/thread.h"
#include "recorder/checkpoint/hooks.h"

extern const checkpoint_hooks thread_checkpoint_hooks;

/* Around a call with which libc names a thread to the kernel. The first returns what the second
 * needs. */
const game_thread *checkpoints_show_task(pthread_t handle);
void checkpoints_hide_task(const game_thread *thread);

#endif
