/* SDL, for a file that is compiled once for SDL2 and once for SDL3. Such a file uses SDL2's names,
 * and the types and macros of the two headers below where the SDLs differ in more than a name. */
#ifndef BACKENDS_SDL_NAMES_H
#define BACKENDS_SDL_NAMES_H

#ifdef REPRISE_SDL3
#include "backends/sdl3/names.h"
#else
#include "backends/sdl2/names.h"
#endif

#endif
