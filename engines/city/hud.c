/* Panels, texts, the map and the arrow. */
#include "engines/city/hud.h"

#include "engines/city/paint.h"
#include "engines/kit/font.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    INK = 0x101828,
    WHITE = 0xf8f8f0,
    GREY = 0xb0bcd0,
    RED = 0xff6454,
    GREEN = 0x70dc78,
    PANEL_OPACITY = 200,
    MARGIN = 10,
    PADDING = 8,
    CENTRE = SCREEN_WIDTH / 2,
    MAP_BLOCK = 11,
    MAP_SIZE = BLOCKS_ACROSS * MAP_BLOCK + 10
};

/* A line on a panel of its own, in small letters if large ones would not fit in the room. */
static void write_label(const surface *screen, int32_t x, int32_t y, font_alignment alignment,
                        int32_t room, const char *text, uint32_t color)
{
    const int32_t letters = font_width(text);
    const int32_t scale = 2 * letters + 2 * PADDING <= room ? 2 : 1;
    const int32_t width = letters * scale + 2 * PADDING;
    const int32_t left = x - width * (int32_t)alignment / 2;
    paint_glaze(screen, (rectangle){left, y, width, FONT_HEIGHT * scale + 4}, INK, PANEL_OPACITY);
    paint_text(screen, left + width / 2, y + 2, text, color, scale);
}

static void draw_message(const surface *screen, const game *play, int32_t y)
{
    const mission *script = &play->script;
    if (*script->message && play->city.time_us < script->message_until_us)
        write_label(screen, CENTRE, y, FONT_CENTER, SCREEN_WIDTH - 2 * MARGIN, script->message,
                    WHITE);
}

static const char *key_name(const game *play, control which)
{
    return rp_key_name(play->bound.keys[which]);
}

static void draw_title(const surface *screen, const game *play)
{
    enum { BLINK_US = 600000 };
    char line[3 * TEXT_SIZE];
    paint_glaze(screen, (rectangle){0, 110, SCREEN_WIDTH, 140}, INK, PANEL_OPACITY);
    paint_text(screen, CENTRE + 4, 122, "CROSSTOWN", 0xc04828, 8);
    paint_text(screen, CENTRE, 118, "CROSSTOWN", HUD_GOLD, 8);
    (void)snprintf(line, sizeof line, "Press %s", key_name(play, CONTROL_DOOR));
    paint_text(screen, CENTRE, 212, line, play->city.time_us / BLINK_US % 2 ? GREY : WHITE, 2);

    (void)snprintf(
        line, sizeof line,
        "%s %s %s %s: move     %s: get in or out     %s: handbrake or gun     %s: menu     %s: "
        "save     %s: load",
        key_name(play, CONTROL_UP), key_name(play, CONTROL_DOWN), key_name(play, CONTROL_LEFT),
        key_name(play, CONTROL_RIGHT), key_name(play, CONTROL_DOOR), key_name(play, CONTROL_ACTION),
        key_name(play, CONTROL_PAUSE), key_name(play, CONTROL_SAVE), key_name(play, CONTROL_LOAD));
    paint_glaze(screen, (rectangle){0, SCREEN_HEIGHT - 24, SCREEN_WIDTH, 24}, INK, PANEL_OPACITY);
    paint_text(screen, CENTRE, SCREEN_HEIGHT - 18, line, WHITE, 1);
    draw_message(screen, play, 270);
}

static void draw_map_dot(const surface *screen, rectangle town, vector place, uint32_t color)
{
    const int32_t x = town.x + pixel_of(place.x) * MAP_BLOCK / BLOCK_SIZE;
    const int32_t y = town.y + pixel_of(place.y) * MAP_BLOCK / BLOCK_SIZE;
    paint_disc(screen, x, y, 4, INK, SOLID);
    paint_disc(screen, x, y, 3, color, SOLID);
}

static void draw_map(const surface *screen, const game *play)
{
    static const uint32_t colors[DISTRICT_COUNT] = {
        [DOWNTOWN] = 0x707c98, [SUBURB] = 0x98786c, [PARK] = 0x509058, [YARD] = 0x586070};
    const rectangle panel = {SCREEN_WIDTH - MARGIN - MAP_SIZE, SCREEN_HEIGHT - MARGIN - MAP_SIZE,
                             MAP_SIZE, MAP_SIZE};
    const rectangle town = rectangle_inset(panel, 5);
    paint_glaze(screen, panel, INK, PANEL_OPACITY);
    for (int32_t row = 0; row < BLOCKS_ACROSS; row++) {
        for (int32_t column = 0; column < BLOCKS_ACROSS; column++) {
            const rectangle lot = {town.x + column * MAP_BLOCK, town.y + row * MAP_BLOCK, MAP_BLOCK,
                                   MAP_BLOCK};
            paint_box(screen, rectangle_inset(lot, 1),
                      colors[play->city.land.blocks[row][column].style]);
        }
    }
    if (play->script.guiding)
        draw_map_dot(screen, town, world_place_of(&play->city, play->script.guide), HUD_GOLD);
    draw_map_dot(screen, town, play->city.actors[PLAYER].place, WHITE);
}

static void draw_health(const surface *screen, int32_t y, const char *name, int32_t health)
{
    const rectangle bar = {MARGIN + 34, y + 5, FULL_HEALTH, 7};
    paint_glaze(screen, (rectangle){MARGIN, y, FULL_HEALTH + 40, 17}, INK, PANEL_OPACITY);
    paint_text(screen, MARGIN + 17, y + 3, name, WHITE, 1);
    paint_glaze(screen, bar, GREY, 60);
    paint_box(screen, (rectangle){bar.x, bar.y, health, bar.height},
              health > FULL_HEALTH / 3 ? GREEN : RED);
}

static void draw_arrow(const surface *screen, const game *play)
{
    static const int32_t outline[][2] = {
        {62, 0}, {44, 9}, {48, 0}, {44, -9}}; /* ahead, and aside */
    const world *city = &play->city;
    const vector way =
        vector_between(city->actors[PLAYER].place, world_place_of(city, play->script.guide));
    if (vector_is_within(way, WHOLE(90)))
        return;
    const vector ahead = vector_unit(way, vector_length(way));
    const vector from = world_to_screen(city, city->actors[PLAYER].place);
    for (int32_t shadow = 2; shadow >= 0; shadow -= 2) {
        shape arrow = {SHAPE_POLYGON, .count = 2 * COUNT_OF(outline)};
        for (size_t i = 0; i < COUNT_OF(outline); i++) {
            const vector point = vector_along(vector_along(from, ahead, WHOLE(outline[i][0])),
                                              vector_right_of(ahead), WHOLE(outline[i][1]));
            arrow.at[2 * i] = pixel_of(point.x) + shadow;
            arrow.at[2 * i + 1] = pixel_of(point.y) + shadow;
        }
        paint_shape(screen, &arrow, shadow ? INK : HUD_GOLD, shadow ? SOLID / 2 : SOLID);
    }
}

static void draw_countdown(const surface *screen, const game *play)
{
    const uint64_t deadline_us = mission_deadline_us(&play->script);
    if (deadline_us == FOREVER || deadline_us < play->city.time_us)
        return;
    const uint64_t left_s = (deadline_us - play->city.time_us + US_PER_S - 1) / US_PER_S;
    char clock[NAME_SIZE];
    (void)snprintf(clock, sizeof clock, "%" PRIu64 ":%02" PRIu64, left_s / 60, left_s % 60);
    write_label(screen, SCREEN_WIDTH - MARGIN, MARGIN, FONT_RIGHT, SCREEN_WIDTH, clock,
                left_s <= 5 ? RED : WHITE);
}

static void draw_outcome(const surface *screen, const game *play)
{
    const bool won = play->script.outcome == WON;
    char hint[TEXT_SIZE];
    if (won && play->city.time_us >= play->script.message_until_us)
        return; /* the city is the player's to roam */
    paint_glaze(screen, (rectangle){0, 90, SCREEN_WIDTH, 110}, INK, PANEL_OPACITY);
    paint_text(screen, CENTRE, 96, won ? "MISSION COMPLETE" : "MISSION FAILED", won ? GREEN : RED,
               4);
    paint_text(screen, CENTRE, 146, play->script.message, WHITE,
               font_width(play->script.message) < CENTRE ? 2 : 1);
    (void)snprintf(hint, sizeof hint, "Press %s to try again", key_name(play, CONTROL_DOOR));
    paint_text(screen, CENTRE, 178, won ? "The city is yours to roam" : hint, GREY, 1);
}

static void draw_menu(const surface *screen, const game *play)
{
    enum { TOP = 180, ROW = 32, WIDTH = 240 };
    static const char *const names[MENU_COUNT] = {"Resume", "Save", "Load", "Restart mission",
                                                  "Quit"};
    paint_glaze(screen, (rectangle){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, INK, SOLID / 3);
    paint_glaze(screen, (rectangle){CENTRE - WIDTH / 2, TOP - 66, WIDTH, 74 + MENU_COUNT * ROW},
                INK, 232);
    paint_text(screen, CENTRE, TOP - 58, "PAUSED", HUD_GOLD, 4);
    for (int32_t item = 0; item < MENU_COUNT; item++) {
        const bool chosen = item == play->menu_choice;
        if (chosen)
            paint_box(screen,
                      (rectangle){CENTRE - WIDTH / 2 + PADDING, TOP + item * ROW,
                                  WIDTH - 2 * PADDING, ROW - 2},
                      HUD_GOLD);
        paint_text(screen, CENTRE, TOP + item * ROW + 4, names[item], chosen ? INK : WHITE, 2);
    }
}

void hud_draw(const surface *screen, const game *play)
{
    const world *city = &play->city;
    if (!play->started) {
        draw_title(screen, play);
        return;
    }
    if (play->script.guiding)
        draw_arrow(screen, play);
    if (*play->script.objective)
        write_label(screen, MARGIN, MARGIN, FONT_LEFT, SCREEN_WIDTH - 90, play->script.objective,
                    HUD_GOLD);
    draw_countdown(screen, play);
    draw_map(screen, play);
    draw_health(screen, SCREEN_HEIGHT - MARGIN - 17, "YOU", city->actors[PLAYER].health);
    if (city->car != NOBODY)
        draw_health(screen, SCREEN_HEIGHT - MARGIN - 34, "CAR", city->actors[city->car].health);

    if (play->paused)
        draw_menu(screen, play);
    else if (play->script.outcome != UNDECIDED)
        draw_outcome(screen, play);
    else
        draw_message(screen, play, 46);
}
