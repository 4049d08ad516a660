/* Puts the calls of <reprise/sdl.h> in place of SDL's own, for the rest of the file. Include it
 * instead of <SDL.h>, or give the compiler `-include reprise/replace_sdl.h`. */
#ifndef REPRISE_REPLACE_SDL_H
#define REPRISE_REPLACE_SDL_H

#include <reprise/sdl.h>

#ifdef REPRISE_SDL3
#include <reprise/sdl3_names.h>
#else
#include <reprise/sdl_names.h>
#endif

#endif
