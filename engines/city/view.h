/* The picture: scenery, actors and the displays over them. It is no part of the state. */
#ifndef ENGINES_CITY_VIEW_H
#define ENGINES_CITY_VIEW_H

#include "engines/city/game.h"
#include "engines/city/sprites.h"

/* The screen never touches more blocks across than are kept. */
enum { SCREEN_WIDTH = 640, SCREEN_HEIGHT = 480, KEPT_ACROSS = 3 };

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

/* Where a place of the world is on the screen. */
static inline vector view_place(const world *city, vector place)
{
    return (vector){place.x - WHOLE(pixel_of(city->camera.x) - SCREEN_WIDTH / 2),
                    place.y - WHOLE(pixel_of(city->camera.y) - SCREEN_HEIGHT / 2)};
}

#endif
