/* The picture: scenery, actors and the displays over them. It is no part of the state. */
#ifndef ENGINES_CITY_VIEW_H
#define ENGINES_CITY_VIEW_H

#include "engines/city/game.h"
#include "engines/city/sprites.h"

/* The screen never touches more blocks across than are kept. */
enum { KEPT_ACROSS = 3 };

typedef struct block_picture {
    uint32_t edition; /* of the island, or 0 for no picture */
    int32_t column, row;
    uint32_t pixels[BLOCK_SIZE][BLOCK_SIZE];
} block_picture;

typedef struct view {
    uint32_t screen[SCREEN_HEIGHT][SCREEN_WIDTH];
    uint32_t streets[BLOCK_SIZE][BLOCK_SIZE];
    block_picture kept[KEPT_ACROSS][KEPT_ACROSS];
    sprite_sheet sheet;
} view;

/* The view starts out zeroed. */
void view_prepare(view *seen);

rp_frame view_render(view *seen, const game *play);

#endif
