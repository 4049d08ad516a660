/* The functions that a core calls. */
#ifndef ENGINES_LIBRETRO_CALLBACKS_H
#define ENGINES_LIBRETRO_CALLBACKS_H

#include "engines/libretro/host.h"

/* Hands the core its callbacks, and runs retro_init(). */
void core_connect(core_host *host);

/* Fails the run because the core cannot draw without a graphics card. */
void core_refuse_gpu(const core_host *host);

#endif
