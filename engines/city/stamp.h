/* Draws a sprite at any angle, with its shadow. */
#ifndef ENGINES_CITY_STAMP_H
#define ENGINES_CITY_STAMP_H

#include "engines/city/surface.h"
#include "engines/city/vector.h"

/* A sprite faces east. It has two blurred texels to a pixel, so that a single look-up is smooth. */
enum { SPRITE_WIDTH = 96, SPRITE_HEIGHT = 48 };

typedef struct sprite {
    rectangle used; /* the texels around the middle that hold all that is visible */
    uint32_t texels[SPRITE_HEIGHT][SPRITE_WIDTH]; /* multiplied by their alpha; the first is 0 */
} sprite;

/* `place` is that of the sprite's middle, and `facing` has a length of 1. The shadow falls `height`
 * pixels to the east and to the south. BATCH_SIZE spare pixels must follow the surface's
 * last row, since the last batch of a row may reach beyond it, without changing anything there. */
void stamp_sprite(const surface *target, const sprite *picture, vector place, vector facing,
                  int32_t height);

#endif
