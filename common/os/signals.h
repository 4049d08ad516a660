/* Turns signals into what they mean for a run. A process has at most one watch at a time. */
#ifndef COMMON_OS_SIGNALS_H
#define COMMON_OS_SIGNALS_H

#include "common/os/stack.h"

#include <signal.h>
#include <stdbool.h>

enum { FAULT_HANG = 0, FAULT_SANITIZER = -1 }; /* in place of a signal's number */

typedef struct signal_watch {
    /* Set on Ctrl+C, SIGTERM and SIGHUP from outside, and on a SIGPIPE that would be fatal. The
     * program's own handler has to wait for os_release_interruption(), since what it does would not
     * replay. A run that is not released two seconds later, or at the next Ctrl+C, counts as a
     * hang. */
    volatile sig_atomic_t *interrupted;
    volatile sig_atomic_t *resumed; /* set when the process goes on after being stopped */

    /* Called in the handler, on a stack of its own and on any thread, for a crash or a hang. Unless
     * it `is_final`, the program's own handler runs next. False asks for another call in a moment,
     * which is possible unless the process itself raised the signal. */
    bool (*fault)(void *context, int signal_number, bool is_final, const stack_origin *origin);

    /* Called in the handler for stack_record_request(), on the thread that is asked. */
    void (*stack_requested)(void *context);

    /* Called where that handler has returned and stays installed, as a garbage collector's does. */
    void (*recovered)(void *context);
    void *context;
    bool hears_sanitizers; /* also call it where a sanitizer is about to end the process */

    /* After a fault the program's own handler runs. Where it has none, the process dies of the
     * signal or, if this is not 0, exits with it. */
    int fault_status;
} signal_watch;

/* Also makes a write past the file size limit an error instead of a signal. */
void os_watch_signals(const signal_watch *watch);

/* Says that the run is over and safe: the program's own handler gets a signal that was held back.
 */
void os_release_interruption(void);

/* The same, and puts the program's handlers back. */
void os_unwatch_signals(void);

/* Whether this thread is inside the program's own handler for a crash. */
bool os_is_in_crash_handler(void);

/* "SIGSEGV", or "an unusual signal". Safe in a signal handler. */
const char *os_signal_name(int signal_number);

#endif
