/* What the system leaves to the threads: sleeping, and running its callbacks. */
#ifndef BACKENDS_MACHINE_THREADS_TIMING_H
#define BACKENDS_MACHINE_THREADS_TIMING_H

#include "backends/machine/threads/thread.h"

extern const thread_hooks timing_hooks;

#endif
