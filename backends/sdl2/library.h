/* The file of the shared SDL, which the layer and the preload find its functions in. */
#ifndef BACKENDS_SDL2_LIBRARY_H
#define BACKENDS_SDL2_LIBRARY_H

#define SDL_LIBRARY "libSDL2-2.0.so.0"

#endif
