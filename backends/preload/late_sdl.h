/* A game's clock and entropy have to be pinned from its start, but a launcher's tools need the real
 * ones. This tells them apart where SDL2 is not among the libraries that a program starts with. */
#ifndef BACKENDS_PRELOAD_LATE_SDL_H
#define BACKENDS_PRELOAD_LATE_SDL_H

#include <stdbool.h>

/* Whether this process is likely to use SDL later on. It needs the machine's program folder. */
bool late_sdl_is_likely(void);

bool late_sdl_is_sdl3(void);

#endif
