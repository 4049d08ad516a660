/* The files of the shared SDLs, which the layer and the preload find their functions in. */
#ifndef BACKENDS_LAYER_LIBRARY_H
#define BACKENDS_LAYER_LIBRARY_H

#define SDL1_LIBRARY "libSDL-1.2.so.0"
#define SDL2_LIBRARY "libSDL2-2.0.so.0"
#define SDL3_LIBRARY "libSDL3.so.0"

#endif
