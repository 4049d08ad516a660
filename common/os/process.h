/* Child processes, what they share with their parent, and libraries loaded at run time. */
#ifndef COMMON_OS_PROCESS_H
#define COMMON_OS_PROCESS_H

#include "common/error.h"

typedef int process_id;

typedef struct process_end {
    int signal_number; /* that killed it, or 0 */
    int status;        /* that it exited with otherwise */
} process_end;

/* Runs a function in a child, which exits with its result, and dies if this process does. The
 * child's standard output goes to standard error. Returns -1 with an error. */
process_id os_fork(int (*function)(void *user), void *user, rp_error *error);

process_end os_wait(process_id child);
void os_signal(process_id child, int signal_number);

/* ends[0] reads and ends[1] writes. */
bool os_pipe(int ends[2], rp_error *error);

/* Waits for bytes, or for their end. False after the time has passed, or a signal has arrived. */
bool os_wait_readable(int descriptor, uint32_t duration_ms);

/* A descriptor of zeroed memory that a child can map too, or -1 with an error. */
int os_shared_memory(size_t size, rp_error *error);
void *os_map(int descriptor, size_t size); /* NULL where it fails */
void os_unmap(void *memory, size_t size);

/* From now on Ctrl+C, SIGTERM and SIGHUP only set what os_interruption() returns, which lets the
 * caller clean up before os_end_interruptions() dies of the signal, if there was one. */
void os_defer_interruptions(void);
int os_interruption(void);
void os_end_interruptions(void);

/* Makes a write past the file size limit fail, instead of ending the process. */
void os_ignore_size_limit(void);

/* A function of a shared library, which stays loaded. NULL with an error. */
typedef void any_function(void);
any_function *os_load_function(const char *path, const char *name, rp_error *error);

/* Such as "Linux x86_64". */
enum { PLATFORM_TEXT_SIZE = 160 };
const char *os_platform(char out[PLATFORM_TEXT_SIZE]);

#endif
