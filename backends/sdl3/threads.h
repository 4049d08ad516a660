/* Calls that other threads leave to the main one. */
#ifndef BACKENDS_SDL3_THREADS_H
#define BACKENDS_SDL3_THREADS_H

/* Makes those that are waiting, if this is that thread. */
void threads_run_main_calls(void);

void threads_cancel_main_calls(void);

#endif
