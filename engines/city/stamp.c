/* Turns a sprite once, and blends the result twice: as the shadow, and as itself. */
#include "engines/city/stamp.h"

#include "engines/city/batch.h"
#include "engines/city/paint.h"

/* More than the diagonal of a sprite with its margins, in whole batches. */
enum { TURNED_SIZE = 64 };

/* The texels for an area of a surface. The rest of a row's last batch is transparent. */
typedef struct turned_sprite {
    rectangle area;
    batch texels[TURNED_SIZE][TURNED_SIZE / BATCH_SIZE];
} turned_sprite;

/* The pixels that may get one of the texels in use. */
static rectangle bounds_of(rectangle used, vector place, vector facing)
{
    enum { TEXEL = FIXED_ONE / 2, ROUNDING = FIXED_ONE / 8 };
    const vector half = {used.width * TEXEL / 2, used.height * TEXEL / 2};
    place = vector_along(place, facing, (used.x - SPRITE_WIDTH / 2) * TEXEL + half.x);
    place =
        vector_along(place, vector_right_of(facing), (used.y - SPRITE_HEIGHT / 2) * TEXEL + half.y);
    const fixed reach_x = vector_dot(half, (vector){abs(facing.x), abs(facing.y)}) + ROUNDING;
    const fixed reach_y = vector_dot(half, (vector){abs(facing.y), abs(facing.x)}) + ROUNDING;
    const int32_t left = pixel_of(place.x - reach_x);
    const int32_t top = pixel_of(place.y - reach_y);
    return (rectangle){left + 1, top + 1, pixel_of(place.x + reach_x) - left,
                       pixel_of(place.y + reach_y) - top};
}

BATCH_LOOP static void turn(turned_sprite *turned, const sprite *picture, vector place,
                            vector facing, rectangle area)
{
    const uint32_t *texels = (const uint32_t *)picture->texels;
    turned->area = area;
    for (int32_t y = 0; y < area.height; y++) {
        const vector offset = vector_between(place, (vector){WHOLE(area.x), WHOLE(area.y + y)});
        const fixed first_along = 2 * vector_dot(offset, facing) + WHOLE(SPRITE_WIDTH / 2);
        const fixed first_across =
            2 * vector_dot(offset, vector_right_of(facing)) + WHOLE(SPRITE_HEIGHT / 2);
        for (int32_t x = 0; x < area.width; x += BATCH_SIZE) {
            const batch columns = BATCH_COLUMNS + (uint32_t)x;
            const batch along =
                ((uint32_t)first_along + columns * (uint32_t)(2 * facing.x)) >> FIXED_BITS;
            const batch across =
                ((uint32_t)first_across - columns * (uint32_t)(2 * facing.y)) >> FIXED_BITS;

            /* A difference has its top bit set within the limit. The rest gets the first texel. */
            const batch inside = ((along - SPRITE_WIDTH) & (across - SPRITE_HEIGHT) &
                                  (columns - (uint32_t)area.width)) >>
                                 31;
            const batch at = (across * SPRITE_WIDTH + along) & -inside;
            turned->texels[y][x / BATCH_SIZE] =
                (batch){texels[at[0]], texels[at[1]], texels[at[2]], texels[at[3]],
                        texels[at[4]], texels[at[5]], texels[at[6]], texels[at[7]]};
        }
    }
}

/* As a shadow, only the sprite's outline counts. */
BATCH_LOOP static void blend(const surface *target, const turned_sprite *turned, int32_t shift,
                             bool as_shadow)
{
    const rectangle area = rectangle_moved(turned->area, shift, shift);
    for (int32_t y = 0; y < area.height; y++) {
        uint32_t *row = surface_row(target, area.y + y) + area.x;
        for (int32_t x = 0; x < area.width; x += BATCH_SIZE) {
            batch added = turned->texels[y][x / BATCH_SIZE];
            if (as_shadow)
                added = added >> 2 & 0x3f000000U;
            const batch kept = SOLID - (added >> 24);
            batch_blend((batch *)(row + x), &kept, &added);
        }
    }
}

void stamp_sprite(const surface *target, const sprite *picture, vector place, vector facing,
                  int32_t height)
{
    const rectangle bounds = bounds_of(picture->used, place, facing);
    const rectangle both = {bounds.x, bounds.y, bounds.width + height, bounds.height + height};
    const rectangle visible = surface_mark(target, both);
    turned_sprite turned;
    if (visible.width == both.width && visible.height == both.height) {
        turn(&turned, picture, place, facing, bounds);
        blend(target, &turned, height, true);
    } else {
        /* An edge cuts the two differently. */
        turn(&turned, picture, vector_add(place, (vector){WHOLE(height), WHOLE(height)}), facing,
             surface_clip(target, rectangle_moved(bounds, height, height)));
        blend(target, &turned, 0, true);
        turn(&turned, picture, place, facing, surface_clip(target, bounds));
    }
    blend(target, &turned, 0, false);
}
