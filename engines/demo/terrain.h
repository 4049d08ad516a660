/* A landscape of fjords, which repeats in both directions. Water lies at a height of 0. */
#ifndef ENGINES_DEMO_TERRAIN_H
#define ENGINES_DEMO_TERRAIN_H

#include "engines/demo/picture.h"

/* Places are in cells, as fixed point that wraps around. Heights are in 1/256 cells. */
enum { TERRAIN_SIDE = 512, HEIGHT_UNIT = 256 };

typedef struct terrain {
    int16_t heights[TERRAIN_SIDE][TERRAIN_SIDE];
    uint32_t colors[TERRAIN_SIDE][TERRAIN_SIDE];
} terrain;

void terrain_init(terrain *land);

/* These blend between the four nearest cells. */
int32_t terrain_height(const terrain *land, uint32_t x, uint32_t y);
uint32_t terrain_color(const terrain *land, uint32_t x, uint32_t y);

#endif
