/* SDL's timers, run from the virtual clock. */
#ifndef BACKENDS_LAYER_TIMERS_H
#define BACKENDS_LAYER_TIMERS_H

void timers_stop(void);

#endif
