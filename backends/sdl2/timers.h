/* SDL's timers, run from the virtual clock. */
#ifndef BACKENDS_SDL2_TIMERS_H
#define BACKENDS_SDL2_TIMERS_H

void timers_stop(void);

#endif
