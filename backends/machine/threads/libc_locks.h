/* What a wait on a condition needs of the mutexes. */
#ifndef BACKENDS_MACHINE_THREADS_LIBC_LOCKS_H
#define BACKENDS_MACHINE_THREADS_LIBC_LOCKS_H

#include <pthread.h>

/* As pthread_mutex_lock(), but it counts as no call. */
int libc_lock_again(pthread_mutex_t *mutex);

#endif
