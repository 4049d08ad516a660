/* This process and its children. */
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

/* For this process and its children. */
void os_disable_core_dumps(void);

/* Signals a child, and the whole group if it leads one. */
void os_signal(process_id child, int signal_number);

/* False where there is no such group, or nobody is left in it. */
bool os_signal_group(process_id leader, int signal_number);

/* The number of cores that this process may run on. */
size_t os_core_count(void);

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
