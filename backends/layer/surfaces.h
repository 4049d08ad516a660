/* SDL's surfaces, where SDL2 and SDL3 differ. Each has a file of this name in its folder. */
#ifndef BACKENDS_LAYER_SURFACES_H
#define BACKENDS_LAYER_SURFACES_H

#include "backends/sdl/names.h"

pixel_format surface_format(const SDL_Surface *surface);
const SDL_Palette *surface_palette(SDL_Surface *surface); /* or NULL */

/* These are NULL where memory has run out. The second does not own its pixels. */
SDL_Surface *surface_create(int width, int height, pixel_format format);
SDL_Surface *surface_create_over(void *pixels, int pitch, int width, int height,
                                 pixel_format format);
SDL_Surface *surface_convert(SDL_Surface *surface, pixel_format format);

/* Fills the second with the first. */
void surface_stretch(SDL_Surface *from, SDL_Surface *to);

/* A game cannot free a protected one, as it cannot free the surface of SDL's own window. */
void surface_protect(SDL_Surface *surface, bool is_protected);

/* The way in which YUV becomes RGB, unless a texture says so itself, in SDL2's numbers. */
uint64_t real_yuv_conversion(int width, int height);

#endif
