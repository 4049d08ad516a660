/* Scrolls the screen, and copies the pictures of the blocks to where it lacks them. */
#include "engines/city/backdrop.h"

#include "engines/city/scenery.h"

#include <string.h>

void backdrop_prepare(backdrop *scene)
{
    scenery_paint_streets(&(surface){(uint32_t *)scene->streets, BLOCK_SIZE, BLOCK_SIZE, NULL});
}

static const block_picture *picture_of(backdrop *scene, const island *land, int32_t column,
                                       int32_t row)
{
    block_picture *kept = &scene->kept[(row + 1) % KEPT_ACROSS][(column + 1) % KEPT_ACROSS];
    if (kept->edition == land->edition && kept->column == column && kept->row == row)
        return kept;
    kept->edition = land->edition;
    kept->column = column;
    kept->row = row;
    memcpy(kept->pixels, scene->streets, sizeof kept->pixels);
    scenery_paint_block(&(surface){(uint32_t *)kept->pixels, BLOCK_SIZE, BLOCK_SIZE, NULL}, land,
                        column, row);
    return kept;
}

/* Rows are mostly too short to pay for a call of memcpy(). */
BATCH_LOOP static void copy_rows(uint32_t *to, const uint32_t *from, int32_t width, int32_t height)
{
    for (int32_t y = 0; y < height; y++) {
        uint32_t *out = to + y * SCREEN_WIDTH;
        const uint32_t *in = from + y * BLOCK_SIZE;
        if (width < BATCH_SIZE) {
            for (int32_t x = 0; x < width; x++)
                out[x] = in[x];
            continue;
        }
        for (int32_t x = 0; x < width - BATCH_SIZE; x += BATCH_SIZE)
            *(batch *)(out + x) = *(const batch *)(in + x);
        *(batch *)(out + width - BATCH_SIZE) = *(const batch *)(in + width - BATCH_SIZE);
    }
}

/* Copies the scenery of an area of the world, as far as it is in view. */
static void restore(backdrop *scene, const island *land, rectangle area)
{
    const rectangle shown = scene->shown;
    area = rectangle_intersection(area, shown);
    if (area.height == 0)
        return;
    for (int32_t row = block_at(area.y); row * BLOCK_SIZE < area.y + area.height; row++) {
        for (int32_t column = block_at(area.x); column * BLOCK_SIZE < area.x + area.width;
             column++) {
            const rectangle whole = {column * BLOCK_SIZE, row * BLOCK_SIZE, BLOCK_SIZE, BLOCK_SIZE};
            const rectangle part = rectangle_intersection(area, whole);
            const block_picture *picture = picture_of(scene, land, column, row);
            const int32_t at = scene->start + (part.y - shown.y) * SCREEN_WIDTH + part.x - shown.x;
            copy_rows(&scene->pixels[at], &picture->pixels[part.y - whole.y][part.x - whole.x],
                      part.width, part.height);
        }
    }
}

/* Restores what was dirty in the area that was shown before, and all that lies around it. */
static void restore_changes(backdrop *scene, const island *land, rectangle before)
{
    const rectangle now = scene->shown;
    for (size_t i = 0; i < scene->dirty.count; i++)
        restore(scene, land, rectangle_moved(scene->dirty.areas[i], before.x, before.y));

    /* The strips on the side away from the move have a negative size. */
    const int32_t east = now.x - before.x;
    const int32_t south = now.y - before.y;
    restore(scene, land, (rectangle){now.x, now.y, now.width, -south});
    restore(scene, land, (rectangle){now.x, now.y, -east, now.height});
    restore(scene, land, (rectangle){now.x, before.y + before.height, now.width, south});
    restore(scene, land, (rectangle){before.x + before.width, now.y, east, now.height});
}

surface backdrop_show(backdrop *scene, const island *land, vector camera)
{
    const rectangle before = scene->shown;
    scene->shown = (rectangle){pixel_of(camera.x) - SCREEN_WIDTH / 2,
                               pixel_of(camera.y) - SCREEN_HEIGHT / 2, SCREEN_WIDTH, SCREEN_HEIGHT};
    scene->start += (scene->shown.y - before.y) * SCREEN_WIDTH + scene->shown.x - before.x;
    if (scene->edition == land->edition && scene->start >= 0 && scene->start <= 2 * SCROLL_MARGIN) {
        restore_changes(scene, land, before);
    } else {
        scene->edition = land->edition;
        scene->start = SCROLL_MARGIN;
        restore(scene, land, scene->shown);
    }
    scene->dirty.count = 0;
    return (surface){&scene->pixels[scene->start], SCREEN_WIDTH, SCREEN_HEIGHT, &scene->dirty};
}
