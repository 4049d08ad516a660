/* Pictures of the actors, drawn at any angle. */
#ifndef ENGINES_CITY_SPRITES_H
#define ENGINES_CITY_SPRITES_H

#include "engines/city/world.h"
#include "engines/kit/canvas.h"

/* A sprite faces east. It has two blurred texels to a pixel, so that a single look-up is smooth. */
enum { SPRITE_WIDTH = 96, SPRITE_HEIGHT = 48, STRIDE_COUNT = 3 };

typedef struct sprite {
    int32_t reach_x, reach_y;                     /* in pixels from its middle */
    uint32_t texels[SPRITE_HEIGHT][SPRITE_WIDTH]; /* multiplied by their alpha */
} sprite;

typedef struct sprite_sheet {
    sprite cars[LOOK_COUNT], wreck, cone;
    sprite walkers[LOOK_COUNT][STRIDE_COUNT], fallen[LOOK_COUNT];
} sprite_sheet;

/* The sheet starts out zeroed. */
void sprites_paint(sprite_sheet *sheet);

/* Draws an actor of any kind, with its middle at a place on the canvas. */
void sprites_draw(const sprite_sheet *sheet, const canvas *target, const actor *one, vector place,
                  uint64_t time_us);

#endif
