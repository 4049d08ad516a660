/* Keeps our signal handlers in front of the program's own, whenever it installs those. */
#ifndef COMMON_OS_HANDLERS_H
#define COMMON_OS_HANDLERS_H

#include <signal.h>
#include <stdbool.h>

typedef void handler_function(int number, siginfo_t *info, void *machine);

/* Installs ours. The action that was there counts as the program's own. SIGHUP, SIGPIPE and SIGXFSZ
 * are left alone while the program ignores them, as under nohup, so that its children do too. */
void os_put_handler_first(int number, handler_function *handler);

/* Puts the program's own action back, for one signal or for all. */
void os_remove_handler(int number);
void os_remove_handlers(void);

/* From now on, signal() and sigaction() only change the program's own action for a signal that we
 * handle. That holds for a library and those loaded after it or, with NULL, for all that is loaded
 * so far. Where the preload is in the process, it also holds for what is loaded later. */
void os_intercept_handlers(void *library);

/* What those calls are replaced with. */
typedef struct handler_calls {
    int (*set_action)(int number, const struct sigaction *action, struct sigaction *earlier);
    sighandler_t (*set_handler)(int number, sighandler_t handler);
    sighandler_t (*set_handler_once)(int number, sighandler_t handler);
} handler_calls;

/* The rest is safe in a signal handler. */

bool os_handler_is_first(int number);
bool os_has_own_handler(int number);
bool os_is_ignored(int number); /* by the program's own action */

/* Runs the program's own handler, if it has one, as the kernel would have. */
void os_call_own_handler(int number, siginfo_t *info, void *machine);

/* sigaction(), never intercepted. */
int os_set_action(int number, const struct sigaction *action, struct sigaction *earlier);

#endif
