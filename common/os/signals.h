/* Turns signals into what they mean for a run. A process has at most one watch at a time. */
#ifndef COMMON_OS_SIGNALS_H
#define COMMON_OS_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

enum { FAULT_HANG = 0, FAULT_SANITIZER = -1 }; /* in place of a signal's number */

typedef struct signal_watch {
    /* Set on Ctrl+C, SIGTERM and SIGHUP. A watch that is still there two seconds later, or at
     * the next Ctrl+C, counts as a hang. */
    volatile sig_atomic_t *interrupted;
    volatile sig_atomic_t *resumed; /* set when the process goes on after being stopped */

    /* Called in the handler, on a stack of its own, for a crash or a hang. False asks for another
     * call in a moment, which is possible unless the process itself raised the signal. */
    bool (*fault)(void *context, int signal_number);
    void *context;
    bool hears_sanitizers; /* also call it where a sanitizer is about to end the process */

    /* After a fault the program's own handler runs. Where it has none, the process dies of the
     * signal or, if this is not 0, exits with it. */
    int fault_status;
} signal_watch;

/* Also makes a write past the file size limit an error instead of a signal. */
void os_watch_signals(const signal_watch *watch);

/* Puts the earlier handlers back. */
void os_unwatch_signals(void);

/* "SIGSEGV", or "an unusual signal". Safe in a signal handler. */
const char *os_signal_name(int signal_number);

#endif
