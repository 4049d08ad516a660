/* SDL's timers, run from the virtual clock. */
#ifndef BACKENDS_LAYER_TIMERS_H
#define BACKENDS_LAYER_TIMERS_H

#include "backends/layer/layer.h"
#include "common/units.h"

/* It is rounded up, so that a wait lasts as long as was asked. */
static inline uint64_t whole_us_of(uint64_t duration_ns)
{
    return duration_ns / NS_PER_US + (duration_ns % NS_PER_US != 0);
}

/* Fills in the slot's `timer` and `id`. Returns the id, or 0 with SDL's error set. */
SDL_TimerID timers_lend(timer_slot wanted);

void timers_stop(void);

#endif
