/* SDL 1.2 has many of SDL2's names, so its games call the preload's exports too. Those calls go on
 * to sdl12-compat, which turns them into calls of SDL2 that come back through the jump table. */
#ifndef BACKENDS_PRELOAD_SDL1_H
#define BACKENDS_PRELOAD_SDL1_H

#include "common/os/imports.h"

/* Where a call of a name of the table leads in this process. A game on the original SDL 1.2 is
 * refused here. */
any_function *sdl1_or_sdl2(const char *name);

#endif
