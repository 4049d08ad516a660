/* Copies the blocks that the camera sees, and draws the actors on them. */
#include "engines/city/view.h"

#include "engines/city/hud.h"
#include "engines/city/paint.h"
#include "engines/city/scenery.h"

#include <string.h>

enum { SPRITE_MARGIN = 70, LAYER_COUNT = 4 };

void view_prepare(view *seen)
{
    scenery_paint_streets(&(canvas){seen->streets, BLOCK_SIZE, BLOCK_SIZE, CANVAS_32_BITS});
    sprites_paint(&seen->sheet);
}

static const block_picture *picture_of(view *seen, const island *land, int32_t column, int32_t row)
{
    block_picture *kept = &seen->kept[(row + 1) % KEPT_ACROSS][(column + 1) % KEPT_ACROSS];
    if (kept->edition == land->edition && kept->column == column && kept->row == row)
        return kept;
    kept->edition = land->edition;
    kept->column = column;
    kept->row = row;
    memcpy(kept->pixels, seen->streets, sizeof kept->pixels);
    scenery_paint_block(&(canvas){kept->pixels, BLOCK_SIZE, BLOCK_SIZE, CANVAS_32_BITS}, land,
                        column, row);
    return kept;
}

static void draw_scenery(view *seen, const world *city)
{
    const int32_t left = pixel_of(city->camera.x) - SCREEN_WIDTH / 2;
    const int32_t top = pixel_of(city->camera.y) - SCREEN_HEIGHT / 2;
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++) {
        const int32_t row = block_at(top + y);
        for (int32_t x = 0, width; x < SCREEN_WIDTH; x += width) {
            const int32_t column = block_at(left + x);
            const int32_t inside = left + x - column * BLOCK_SIZE;
            const block_picture *picture = picture_of(seen, &city->land, column, row);
            width = clamp(BLOCK_SIZE - inside, 0, SCREEN_WIDTH - x);
            memcpy(&seen->screen[y][x], &picture->pixels[top + y - row * BLOCK_SIZE][inside],
                   (size_t)width * sizeof(uint32_t));
        }
    }
}

static void draw_marker(const canvas *screen, const game *play)
{
    enum { PULSE_US = 900000, RADIUS = 30 };
    const vector place =
        world_to_screen(&play->city, world_place_of(&play->city, play->script.guide));
    const int32_t wave = (int32_t)(play->city.time_us % PULSE_US * RADIUS / PULSE_US);
    paint_ring(screen, pixel_of(place.x), pixel_of(place.y), RADIUS, 4, HUD_GOLD, SOLID);
    paint_ring(screen, pixel_of(place.x), pixel_of(place.y), RADIUS - wave, 3, HUD_GOLD,
               (uint32_t)(RADIUS - wave) * 7);
}

static int32_t layer_of(const actor *one)
{
    if (one->kind == WALKER && one->health == 0)
        return 0;
    return one->kind > CONE ? LAYER_COUNT - 1 : 1 + (one->kind == WALKER);
}

static void draw_actors(const view *seen, const canvas *screen, const game *play)
{
    const world *city = &play->city;
    const rectangle sight =
        rectangle_inset((rectangle){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, -SPRITE_MARGIN);
    const actor *visible[MAX_ACTORS];
    size_t count = 0;
    for (size_t i = play->started && city->car == NOBODY ? 0 : 1; i < city->actor_count; i++) {
        const vector place = world_to_screen(city, city->actors[i].place);
        if (city->actors[i].kind != VACANT &&
            rectangle_contains(sight, pixel_of(place.x), pixel_of(place.y)))
            visible[count++] = &city->actors[i];
    }
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        for (size_t i = 0; i < count; i++) {
            if (layer_of(visible[i]) == layer)
                sprites_draw(&seen->sheet, screen, visible[i],
                             world_to_screen(city, visible[i]->place), city->time_us);
        }
    }
}

rp_frame view_render(view *seen, const game *play)
{
    const canvas screen = {seen->screen, SCREEN_WIDTH, SCREEN_HEIGHT, CANVAS_32_BITS};
    draw_scenery(seen, &play->city);
    if (play->script.guiding)
        draw_marker(&screen, play);
    if (play->started && play->city.car == NOBODY) {
        const vector feet = world_to_screen(&play->city, play->city.actors[PLAYER].place);
        paint_ring(&screen, pixel_of(feet.x), pixel_of(feet.y), 13, 3, 0xffffff, SOLID);
    }
    draw_actors(seen, &screen, play);
    hud_draw(&screen, play);
    return (rp_frame){seen->screen, SCREEN_WIDTH, SCREEN_HEIGHT, .format = RP_PIXEL_ARGB8888};
}
