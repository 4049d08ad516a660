/* Runs a function when the program calls exit(). A process has at most one watch at a time. */
#ifndef COMMON_OS_EXIT_H
#define COMMON_OS_EXIT_H

#include <stdbool.h>

/* Gets the program's exit status, and returns the one to exit with. */
typedef int exit_function(void *context, int status);

/* The function is called once, after the handlers that the program registers from now on, and not
 * in a forked child. */
void os_watch_exit(exit_function *function, void *context);
void os_unwatch_exit(void);

/* Calls the function now, for a process that is about to leave without its exit handlers. Returns
 * the status to leave with. */
int os_end_exit_watch(int status);

/* Has the watch's context passed to this function too, before the handlers that the program has
 * registered so far. Each call takes a little memory for good. */
void os_before_exit(void (*warning)(void *context));

/* Ends the process with a failure, past the preload's _exit(), which would end the run first. */
_Noreturn void os_exit_at_once(void);

/* True in a child that was forked during the watch. */
bool os_is_forked(void);

#endif
