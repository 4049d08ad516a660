/* Waits on conditions and semaphores where threads run free. Sound and timers then run on the
 * game's thread, so a wait for one of their callbacks has to move the clock, and a wait for a real
 * thread must not. Other threads may wait as they like, and are no reason for a warning. */
#ifndef BACKENDS_LAYER_FREE_WAITS_H
#define BACKENDS_LAYER_FREE_WAITS_H

#include "backends/sdl/names.h"

/* From any thread, and outside a run too. */
void free_waits_note_thread(void);
void free_waits_signal(SDL_cond *condition);

/* For the game's thread: as SDL_CondWaitTimeout() and SDL_SemWaitTimeout(). */
sdl_status free_wait_on_condition(SDL_cond *condition, SDL_mutex *mutex, Uint32 timeout_ms);
sdl_status free_wait_on_semaphore(SDL_sem *semaphore, Uint32 timeout_ms);

#endif
