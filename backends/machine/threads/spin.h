/* Finds a thread that waits in a loop without calling anything, and makes that a wait like any
 * other. It needs an x86-64 processor, and elsewhere finds nothing. */
#ifndef BACKENDS_MACHINE_THREADS_SPIN_H
#define BACKENDS_MACHINE_THREADS_SPIN_H

#include <sys/types.h>

/* Interrupts the task, which has the turn and has made no call for a while. */
void spin_look_at(pid_t task);

/* Lets the signals through to the calling thread by which it is looked at. */
void spin_unblock_signals(void);

#endif
