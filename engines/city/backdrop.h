/* The scenery that the camera sees. From one frame to the next, only what has come into view and
 * what was painted over is copied from the pictures of the blocks. */
#ifndef ENGINES_CITY_BACKDROP_H
#define ENGINES_CITY_BACKDROP_H

#include "engines/city/batch.h"
#include "engines/city/surface.h"
#include "engines/city/world.h"

enum {
    KEPT_ACROSS = 3, /* the screen never touches more blocks across */
    SCROLL_MARGIN = 128 * SCREEN_WIDTH
};

typedef struct block_picture {
    uint32_t edition; /* of the island, or 0 for no picture */
    int32_t column, row;
    uint32_t pixels[BLOCK_SIZE][BLOCK_SIZE];
} block_picture;

typedef struct backdrop {
    uint32_t streets[BLOCK_SIZE][BLOCK_SIZE];
    block_picture kept[KEPT_ACROSS][KEPT_ACROSS];

    /* The screen begins at `start`. To scroll is to move that, by one for a column and by
     * SCREEN_WIDTH for a row, which leaves in place every pixel that stays in view. A last
     * batch is spare, for stamp_sprite(). */
    uint32_t pixels[SCROLL_MARGIN + SCREEN_WIDTH * SCREEN_HEIGHT + SCROLL_MARGIN + BATCH_SIZE];
    int32_t start;
    uint32_t edition; /* of the island on the screen, or 0 for none */
    rectangle shown;  /* in the pixels of the world */
    dirty_list dirty;
} backdrop;

/* The backdrop starts out zeroed. */
void backdrop_prepare(backdrop *scene);

/* The screen, with nothing but scenery on it. It lasts until the next call. */
surface backdrop_show(backdrop *scene, const island *land, vector camera);

#endif
