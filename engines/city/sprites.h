/* Pictures of the actors, drawn at any angle. */
#ifndef ENGINES_CITY_SPRITES_H
#define ENGINES_CITY_SPRITES_H

#include "engines/city/stamp.h"
#include "engines/city/world.h"

enum { STRIDE_COUNT = 3 };

typedef struct sprite_sheet {
    sprite cars[LOOK_COUNT], wreck, cone;
    sprite walkers[LOOK_COUNT][STRIDE_COUNT], fallen[LOOK_COUNT];
} sprite_sheet;

/* The sheet starts out zeroed. */
void sprites_paint(sprite_sheet *sheet);

/* Draws an actor of any kind, with its middle at a place on the surface. */
void sprites_draw(const sprite_sheet *sheet, const surface *target, const actor *one, vector place,
                  uint64_t time_us);

#endif
