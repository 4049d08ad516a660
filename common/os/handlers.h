/* Keeps our signal handlers in front of the program's own, whenever it installs those. */
#ifndef COMMON_OS_HANDLERS_H
#define COMMON_OS_HANDLERS_H

#include <signal.h>
#include <stdbool.h>

typedef void handler_function(int number, siginfo_t *info, void *machine);

/* Installs ours. The action that was there counts as the program's own. */
void os_put_handler_first(int number, handler_function *handler);

/* Puts the program's own action back, for one signal or for all. */
void os_remove_handler(int number);
void os_remove_handlers(void);

/* From now on, signal() and sigaction() only change the program's own action for a signal that we
 * handle. That holds for one library or, with NULL, for all code that is loaded so far. */
void os_intercept_handlers(void *library);

/* Puts ours first again where other code has replaced one: a library that was loaded later, or a
 * program that has a sanitizer's sigaction() built in. It costs a system call for each signal. */
void os_reclaim_handlers(void);

/* The rest is safe in a signal handler. */

bool os_handler_is_first(int number);
bool os_has_own_handler(int number);
bool os_is_ignored(int number); /* by the program's own action */

/* Runs the program's own handler, if it has one, as the kernel would have. */
void os_call_own_handler(int number, siginfo_t *info, void *machine);

/* True where this thread is inside that call. A handler that has replaced ours may call ours as the
 * one before it, and with no more than the signal's number. */
bool os_is_in_own_handler(int number);

/* sigaction(), never intercepted. */
int os_set_action(int number, const struct sigaction *action, struct sigaction *earlier);

#endif
