/* The small pictures: people, animals and things to carry. */
#ifndef ENGINES_ADVENTURE_SPRITES_H
#define ENGINES_ADVENTURE_SPRITES_H

#include "engines/kit/canvas.h"

typedef enum sprite_id {
    SPRITE_PLAYER,
    SPRITE_BOOT,
    SPRITE_CAT_SITTING,
    SPRITE_CAT_WALKING, /* two frames */
    SPRITE_CRAB = SPRITE_CAT_WALKING + 2,
    SPRITE_GULL = SPRITE_CRAB + 2,
    SPRITE_FERRY = SPRITE_GULL + 2,
    SPRITE_ITEMS /* one for each item, in their order */
} sprite_id;

/* Draws a sprite with the middle of its bottom edge at x, y. Unmirrored, it faces right. */
void sprite_draw(const canvas *screen, int32_t sprite, int32_t x, int32_t y, bool mirrored);

#endif
