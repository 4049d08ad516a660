/* Puts into words what has become of threads. Each of these needs the lock. */
#ifndef BACKENDS_MACHINE_THREADS_REPORT_H
#define BACKENDS_MACHINE_THREADS_REPORT_H

#include "backends/machine/threads/thread.h"

enum { REPORT_SIZE = 768 };

/* Who waits for whom. */
void report_deadlock(char out[REPORT_SIZE]);

/* The warning for a thread that is absent. */
void report_absence(const game_thread *thread, char out[REPORT_SIZE]);

#endif
