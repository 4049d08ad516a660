/* A thread of ours that watches for what the game's threads cannot say themselves: that the one
 * with the turn is blocked, spins or never stops working, and that all of them wait for good. */
#ifndef BACKENDS_MACHINE_THREADS_MONITOR_H
#define BACKENDS_MACHINE_THREADS_MONITOR_H

/* Starts it unless it runs. It ends by itself once no thread takes turns. */
void monitor_start(void);

/* In the child of a fork(), which has none. */
void monitor_forget(void);

#endif
