/* Child processes, what they share with their parent, and libraries loaded at run time. */
#ifndef COMMON_OS_PROCESS_H
#define COMMON_OS_PROCESS_H

#include "common/bytes.h"
#include "common/error.h"
#include "common/os/imports.h"

typedef int process_id;

typedef struct process_end {
    int signal_number; /* that killed it, or 0 */
    int status;        /* that it exited with otherwise */
} process_end;

typedef struct child_plan {
    int (*function)(void *user); /* the child exits with its result */
    void *user;
    bool own_group; /* leads a new process group, which the terminal's keys do not reach */
    int output;     /* the descriptor for its standard output and standard error */
} child_plan;

/* Starts a child, which dies if this process does. Returns -1 with an error. */
process_id os_fork(const child_plan *plan, rp_error *error);

/* Becomes a program, which is looked up in PATH. It returns only with an error. */
void os_exec(char *const *arguments, rp_error *error);

/* A path that leads to the running program. */
#define OWN_PROGRAM "/proc/self/exe"

/* Whether a program that this process becomes gets the descriptor. */
void os_keep_on_exec(int descriptor, bool passed);

/* Gives a descriptor the number of another, which it replaces. False where it is -1. */
bool os_move_descriptor(int descriptor, int number, bool closes_on_exec);

/* Closes all descriptors but the three standard ones and these. */
void os_close_others(const int *kept, size_t count);

/* Makes the reading end of a pipe the standard input, where reading waits. */
void os_take_input_from(int descriptor);

/* Gives programs that this process becomes a folder as that descriptor. */
bool os_open_folder_as(const char *folder, int descriptor, rp_error *error);

/* Turns address randomization off for programs that this process becomes. */
bool os_fix_addresses(rp_error *error);
bool os_can_fix_addresses(void); /* a container may forbid it */

bool os_has_locale(const char *name);

/* Changes this process's environment; a NULL value removes the variable. */
bool os_set_variable(const char *name, const char *value);

/* Changes the working folder, and PWD with it. */
bool os_enter_folder(const char *folder, rp_error *error);

/* The child's id, and so its group's, stays taken until os_wait(). */
bool os_has_ended(process_id child);
process_end os_wait(process_id child);

/* Whether it is a child of this process that has not been waited for. */
bool os_is_child(process_id id);

/* Whether a process whose parent ends becomes a child of this one, if it descends from it. */
void os_adopt_orphans(bool adopts);

/* Waits for all children in a process group, which have been killed. */
void os_wait_for_group(process_id leader);

typedef struct process_activity {
    uint64_t processor_us; /* used so far */
    bool sleeping;         /* by its own choice */
} process_activity;

/* False where the system does not tell. */
bool os_activity(process_id child, process_activity *seen);

/* How many descriptors this process may have open. */
uint64_t os_descriptor_limit(void);

/* For this process and its children. */
void os_disable_core_dumps(void);

/* Signals a child, and the whole group if it leads one. */
void os_signal(process_id child, int signal_number);

/* False where there is no such group, or nobody is left in it. */
bool os_signal_group(process_id leader, int signal_number);

/* The width of the terminal that a descriptor leads to, or 0 where it is none. */
size_t os_terminal_columns(int descriptor);

/* The number of cores that this process may run on. */
size_t os_core_count(void);

/* ends[0] reads, and never waits; ends[1] writes. */
bool os_pipe(int ends[2], rp_error *error);

/* Waits until a descriptor has bytes or their end, the time has passed, or a signal has arrived.
 * Negative descriptors are passed over. True in the first two cases. */
enum { MAX_WATCHED_DESCRIPTORS = 512 };
bool os_wait_readable(const int *descriptors, size_t count, uint64_t duration_us);

/* Appends what a pipe holds now. False once all its writers are gone, and it is empty. */
bool os_drain(int descriptor, buffer *out);

/* The same for a pipe that is then closed, and becomes -1. True where there were bytes. */
bool os_drain_until_closed(int *descriptor, buffer *out);

/* A descriptor of zeroed memory that a child can map too, or -1 with an error. */
int os_shared_memory(size_t size, rp_error *error);

/* Shared memory that is smaller is made that large. NULL where it fails. */
void *os_map(int descriptor, size_t size);
void os_unmap(void *memory, size_t size);

/* Children that are forked from now on lack that mapping. */
void os_keep_from_children(void *memory, size_t size);

/* Holds a read lock on the file for as long as this process lives, and keeps the descriptor. */
void os_lock(int descriptor);

/* Whether another process holds one. The id is 0 where that is out of this one's sight. */
bool os_find_lock_holder(int descriptor, process_id *holder);

/* From now on Ctrl+C, SIGTERM and SIGHUP only set what os_interruption() returns, which lets the
 * caller clean up before os_end_interruptions() dies of the signal, if there was one. */
void os_defer_interruptions(void);
int os_interruption(void);
void os_end_interruptions(void);

/* Makes a write past the file size limit fail, instead of ending the process. */
void os_ignore_size_limit(void);

/* The same for a write to a pipe that nobody reads. */
void os_ignore_broken_pipes(void);

/* A function of a shared library, which stays loaded. NULL with an error. The library's signal
 * handlers come after ours: see handlers.h. */
any_function *os_load_function(const char *path, const char *name, rp_error *error);

/* Such as "Linux x86_64". */
enum { PLATFORM_TEXT_SIZE = 160 };
const char *os_platform(char out[PLATFORM_TEXT_SIZE]);

#endif
