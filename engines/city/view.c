/* Draws the marker, the actors and the displays on the scenery. */
#include "engines/city/view.h"

#include "engines/city/hud.h"
#include "engines/city/paint.h"

enum { SPRITE_MARGIN = 70, LAYER_COUNT = 4 };

void view_prepare(view *seen)
{
    backdrop_prepare(&seen->scene);
    sprites_paint(&seen->sheet);
}

static void draw_marker(const surface *screen, const game *play)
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

static void draw_actors(const view *seen, const surface *screen, const game *play)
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
    const surface screen = backdrop_show(&seen->scene, &play->city.land, play->city.camera);
    if (play->script.guiding)
        draw_marker(&screen, play);
    if (play->started && play->city.car == NOBODY) {
        const vector feet = world_to_screen(&play->city, play->city.actors[PLAYER].place);
        paint_ring(&screen, pixel_of(feet.x), pixel_of(feet.y), 13, 3, 0xffffff, SOLID);
    }
    draw_actors(seen, &screen, play);
    hud_draw(&screen, play);
    return (rp_frame){screen.pixels, SCREEN_WIDTH, SCREEN_HEIGHT, .format = RP_PIXEL_ARGB8888};
}
