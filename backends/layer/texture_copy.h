/* A copy of a texture's pixels. It gives the same digest for the same contents, in whatever pieces
 * and order they were uploaded, and it is the memory that a lock hands out. */
#ifndef BACKENDS_LAYER_TEXTURE_COPY_H
#define BACKENDS_LAYER_TEXTURE_COPY_H

#include "backends/sdl/names.h"

#include <stdbool.h>

enum { MAX_PLANES = 3 };

/* Set the first three members, and zero the others. */
typedef struct texture_copy {
    pixel_format format;
    int width, height;

    Uint8 *pixels; /* or NULL */
    int pitch;
    size_t row_count;     /* the further planes of YUV count as more rows */
    uint64_t *row_hashes; /* 0 for a row that has changed */
    uint64_t digest;      /* 0 while any has */
} texture_copy;

/* Pixels as a game hands them over. Planes are in the format's own order. */
typedef struct texture_source {
    const Uint8 *planes[MAX_PLANES];
    int pitches[MAX_PLANES];
} texture_source;

/* False for a format whose layout is unknown here, such as a compressed one. */
bool texture_copy_knows(pixel_format format);

/* Gives it pixels, all zero. False where memory ran out. */
bool texture_copy_open(texture_copy *self);
void texture_copy_close(texture_copy *self);

/* For an area whose planes follow each other in memory. */
texture_source texture_copy_source(const texture_copy *self, const void *pixels, int pitch,
                                   int height);

/* The area must lie in the texture. */
void texture_copy_write(texture_copy *self, SDL_Rect area, const texture_source *source);

/* The area's first pixel, for the caller to write to. Its rows count as changed. */
void *texture_copy_touch(texture_copy *self, SDL_Rect area);

bool texture_copy_is_planar(const texture_copy *self);
uint64_t texture_shape_digest(pixel_format format, int width, int height);
uint64_t palette_digest(const SDL_Palette *palette);
uint64_t texture_copy_digest(texture_copy *self);

/* That of a copy with the surface's pixels, with its palette and colour key added if it has any. */
uint64_t texture_copy_digest_of(SDL_Surface *surface);

#endif
