/* The picture of a game. It holds nothing that cannot be drawn again from the game's state. */
#ifndef ENGINES_ADVENTURE_VIEW_H
#define ENGINES_ADVENTURE_VIEW_H

#include "engines/adventure/game.h"
#include "engines/adventure/painter.h"

/* Starts as all zero. */
typedef struct view {
    bool painted[ROOM_COUNT];
    uint32_t colors_at_rest[RP_PALETTE_SIZE];
    uint32_t colors[RP_PALETTE_SIZE];
    uint8_t pixels[SCREEN_HEIGHT][SCREEN_WIDTH];
    uint8_t backdrops[ROOM_COUNT][SCREEN_HEIGHT][SCREEN_WIDTH];
    easel workspace;
} view;

void view_init(view *seen);

/* The frame points into the view. */
rp_frame view_draw(view *seen, const game *play, bool in_intro);

#endif
