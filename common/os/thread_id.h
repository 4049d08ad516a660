/* The GNU C library's own note of a thread's id, which it writes into the locks that the thread
 * takes. It needs libc alone, so the preload can use it. */
#ifndef COMMON_OS_THREAD_ID_H
#define COMMON_OS_THREAD_ID_H

#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>
#include <sys/types.h>

/* NULL where libc does not tell. It describes the field for debuggers, by its size in bits, its
 * count and its offset. */
static inline _Atomic pid_t *os_thread_id_place(pthread_t thread)
{
    static const uint32_t *_Atomic field;
    if (!field)
        field = dlsym(RTLD_DEFAULT, "_thread_db_pthread_tid");
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a thread's handle is an address
    return field ? (_Atomic pid_t *)(thread + field[2]) : NULL;
}

#endif
