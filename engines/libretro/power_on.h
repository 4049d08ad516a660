/* The state of a core before its first frame, which travels in the recording. */
#ifndef ENGINES_LIBRETRO_POWER_ON_H
#define ENGINES_LIBRETRO_POWER_ON_H

#include "engines/libretro/host.h"

/* Puts a core that has just started in the state from which the recording began, unless that would
 * hide a change in how it starts. */
void core_pin_power_on(core_host *host);

#endif
