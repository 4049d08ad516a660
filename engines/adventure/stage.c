/* The actors, and each room's fire, smoke, birds and beams. The numbers were chosen by eye. */
#include "engines/adventure/stage.h"

#include "engines/adventure/painter.h"
#include "engines/adventure/sprites.h"
#include "engines/kit/fixed.h"

#include <stdlib.h>

/* A swing between -reach and reach, once in `period` ticks. */
static int32_t sway(uint32_t ticks, uint32_t period, int32_t reach)
{
    return fixed_multiply(fixed_sine(ticks % period * FIXED_ONE / period), 2 * reach + 1) / 2;
}

static void draw_shadow(const canvas *screen, point feet, int32_t radius)
{
    illuminate(screen, &(shape)OVAL(feet.x, feet.y - 1, radius, 1), -36, -36);
}

static void draw_limb(const canvas *screen, point from, point to, uint32_t color)
{
    shape limb = POLYGON(from.x - 1, from.y, from.x + 2, from.y, to.x + 2, to.y, to.x - 1, to.y);
    canvas_fill(screen, &limb, color);
}

static void draw_player(const canvas *screen, const game *play)
{
    const actor *player = &play->now.player;
    bool walking = actor_is_walking(player);
    int32_t x = player->at.x;
    int32_t y = player->at.y;
    int32_t forward = player->faces_left ? -1 : 1;
    int32_t swing = walking ? sway(play->ticks, 8, 5) : 0;
    int32_t lift = walking ? sway(play->ticks + 2, 8, 2) : 0;
    int32_t hem = y - 9 + (walking ? abs(swing) > 3 : play->ticks % 32 < 12);

    draw_shadow(screen, player->at, 9);
    for (int32_t side = -1; side <= 1; side += 2) {
        point foot = {x + side * (walking ? swing : 2) * forward, y - clamp(side * lift, 0, 2)};
        draw_limb(screen, (point){x + side * forward, hem - 1}, (point){foot.x, foot.y - 3},
                  side < 0 ? TEAL + 4 : TEAL + 6);
        sprite_draw(screen, SPRITE_BOOT, foot.x + forward, foot.y, player->faces_left);
    }
    sprite_draw(screen, SPRITE_PLAYER, x, hem, player->faces_left);

    point hand = {x - (1 + swing * 2 / 3) * forward, hem - 4};
    draw_limb(screen, (point){x - forward, hem - 11}, hand, BRASS + 9);
    canvas_fill(screen, &(shape)BOX(hand.x - 1, hand.y, 3, 2), SKIN + 12);
}

static void draw_cat(const canvas *screen, const game *play)
{
    const actor *cat = &play->now.cat;
    int32_t stride = SPRITE_CAT_WALKING + (int32_t)(play->ticks / 2 % 2);
    draw_shadow(screen, cat->at, 8);
    sprite_draw(screen, actor_is_walking(cat) ? stride : SPRITE_CAT_SITTING, cat->at.x, cat->at.y,
                cat->faces_left);
    if (!world_has(&play->now, FED_CAT)) {
        int32_t collar_x = cat->at.x + (cat->faces_left ? -4 : 4);
        canvas_fill(screen, &(shape)BOX(collar_x, cat->at.y - 6, 1, 3), TEAL + 13);
    }
}

static void draw_crab(const canvas *screen, const game *play)
{
    const actor *crab = &play->now.crab;
    uint32_t frame = play->ticks / (actor_is_walking(crab) ? 1 : 6) % 2;
    draw_shadow(screen, crab->at, 6);
    sprite_draw(screen, SPRITE_CRAB + (int32_t)frame, crab->at.x, crab->at.y, false);
}

typedef void draw_function(const canvas *screen, const game *play);

static void draw_player_and(const canvas *screen, const game *play, const actor *animal,
                            draw_function *draw_animal)
{
    bool in_front = animal->at.y > play->now.player.at.y;
    if (!in_front)
        draw_animal(screen, play);
    draw_player(screen, play);
    if (in_front)
        draw_animal(screen, play);
}

static void draw_gulls(const canvas *screen, uint32_t ticks, int32_t height)
{
    for (uint32_t i = 0; i < 3; i++) {
        int32_t x = (int32_t)((ticks + 60 + i * i * 19) % 400) - 20;
        int32_t y = height + (int32_t)i * 7 + sway(ticks + i * 17, 60, 4);
        sprite_draw(screen, SPRITE_GULL + (int32_t)((ticks / 3 + i) % 2), x, y, false);
    }
}

static void draw_smoke(const canvas *screen, uint32_t ticks, point chimney)
{
    for (uint32_t puff = 0; puff < 5; puff++) {
        int32_t age = (int32_t)((ticks + puff * 10) % 50);
        int32_t x = chimney.x + age * age / 90 + sway(ticks + puff * 7, 25, 1);
        shape cloud = OVAL(x, chimney.y - age / 2, 2 + age / 10, 1 + age / 16);
        illuminate(screen, &cloud, 50 - age, 50 - age);
    }
}

static void draw_harbour(const canvas *screen, const game *play)
{
    draw_gulls(screen, play->ticks, 20);
    draw_smoke(screen, play->ticks, (point){268, 35});
    if (!world_has(&play->now, TOOK_OIL))
        sprite_draw(screen, SPRITE_ITEMS + ITEM_OIL, 141, 135, false);
    draw_player_and(screen, play, &play->now.crab, draw_crab);
}

static void draw_fire(const canvas *screen, uint32_t ticks, point base)
{
    for (int32_t heat = 0; heat < 3; heat++) {
        for (int32_t tongue = -2; tongue <= 2; tongue++) {
            int32_t flicker = noise((int32_t)(ticks % 4096) * 170, tongue * 256);
            int32_t x = base.x + tongue * (5 - heat);
            int32_t height = (24 - abs(tongue) * 5 + flicker / 20) * (4 - heat) / 4;
            int32_t waist = base.y - height / 3;
            shape flame = POLYGON(x - 2, base.y, x - 4 + heat, waist, x + flicker / 40,
                                  base.y - height, x + 5 - heat, waist, x + 3, base.y);
            canvas_fill(screen, &flame, (uint32_t)(FLAME + 6 + heat * 4));
        }
    }
    canvas_fill(screen, &(shape)BOX(base.x - 14, base.y - 1, 28, 3), WOOD + 4);
    canvas_plot(screen, base.x + sway(ticks, 13, 7), base.y - 18 - (int32_t)(ticks % 7) * 2,
                FLAME + 12);
}

static void draw_cottage(const canvas *screen, const game *play)
{
    draw_fire(screen, play->ticks, (point){205, 126});
    if (!world_has(&play->now, TOOK_LANTERN))
        sprite_draw(screen, SPRITE_ITEMS + ITEM_LANTERN, 118, 108, false);
    draw_player_and(screen, play, &play->now.cat, draw_cat);
}

static void draw_headland(const canvas *screen, const game *play)
{
    for (uint32_t fly = 0; fly < 9; fly++) {
        uint32_t ticks = play->ticks + fly * 37;
        int32_t x = 24 + (int32_t)fly * 33 + sway(ticks, 90 + fly * 7, 14);
        int32_t y = 130 + sway(ticks, 50 + fly * 9, 12);
        canvas_plot(screen, x, y, (uint32_t)(GRASS + 12 + sway(ticks, 20, 3)));
    }
    draw_player(screen, play);
}

/* A wedge of light that reaches to the right, or to the left where `reach` is negative. */
static void draw_beam(const canvas *screen, point lamp, int32_t reach, int32_t spread)
{
    for (int32_t half = spread; half > spread / 4; half /= 2) {
        shape beam = POLYGON(lamp.x, lamp.y - half / 6, lamp.x + reach, lamp.y - half,
                             lamp.x + reach, lamp.y + half, lamp.x, lamp.y + half / 6 + 1);
        illuminate(screen, &beam, reach < 0 ? 0 : 150, reach < 0 ? 150 : 0);
    }
}

static void draw_lamp_room(const canvas *screen, const game *play)
{
    if (world_has(&play->now, LIT_LAMP)) {
        int32_t blaze = clamp(play->now.room_ticks, 1, 8);
        draw_beam(screen, (point){160, 70}, -24 * blaze, 44);
        draw_beam(screen, (point){160, 70}, 24 * blaze, 44);
        for (int32_t ring = 0; ring < 4; ring++) {
            int32_t radius = blaze * (5 - ring) / 2 + sway(play->ticks, 5, 1);
            canvas_fill(screen, &(shape)OVAL(160, 70, radius, radius * 3 / 4),
                        (uint32_t)(FLAME + 12 + ring));
        }
    }
    draw_player(screen, play);
}

static void draw_bay(const canvas *screen, const game *play)
{
    draw_gulls(screen, play->ticks, 88);
    if (!world_has(&play->now, LIT_LAMP))
        return;
    int32_t ferry_x = clamp(play->now.room_ticks, 0, 150) - 10;
    draw_smoke(screen, play->ticks, (point){ferry_x - 3, 140});
    sprite_draw(screen, SPRITE_FERRY, ferry_x, 157, false);
    draw_beam(screen, (point){255, 58}, -sway(play->ticks, 64, 250), 20);
    illuminate(screen, &(shape)OVAL(255, 58, 11, 9), 50, 50);
    canvas_fill(screen, &(shape)BOX(250, 54, 11, 8), FLAME + 13);
    canvas_fill(screen, &(shape)OVAL(255, 58, 3, 3), FLAME + 15);
}

void stage_draw(const canvas *screen, const game *play, room_id room)
{
    static draw_function *const rooms[ROOM_COUNT] = {
        [ROOM_HARBOUR] = draw_harbour,   [ROOM_COTTAGE] = draw_cottage,
        [ROOM_HEADLAND] = draw_headland, [ROOM_LAMP] = draw_lamp_room,
        [ROOM_BAY] = draw_bay,
    };
    rooms[room](screen, play);
}
