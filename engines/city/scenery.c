/* Streets, roofs, trees and water. */
#include "engines/city/scenery.h"

#include "engines/city/paint.h"

enum {
    ASPHALT = 0x434856,
    PAVING = 0xb4aea6,
    GRASS = 0x6ca454,
    SAND = 0xd8c494,
    WATER = 0x2f86ae,
    SHADE = 0x141c3c,
    SHADE_OPACITY = 84,
    MIDDLE = BLOCK_SIZE / 2
};

#define PICK(colors, dice) ((colors)[roll(dice, COUNT_OF(colors))])

static void paint_slabs(const surface *target, rectangle area, uint32_t color, int32_t size)
{
    paint_grain(target, area, color);
    for (int32_t x = 0; x < area.width; x += size)
        paint_glaze(target, (rectangle){area.x + x, area.y, 1, area.height}, SHADE, 22);
    for (int32_t y = 0; y < area.height; y += size)
        paint_glaze(target, (rectangle){area.x, area.y + y, area.width, 1}, SHADE, 22);
}

/* Paints a mark of the northern street on all four, and at both of their ends. */
static void paint_road_mark(const surface *target, rectangle mark, uint32_t color)
{
    for (int32_t copy = 0; copy < 4; copy++) {
        const int32_t x = copy % 2 ? BLOCK_SIZE - mark.x - mark.width : mark.x;
        const int32_t y = copy / 2 ? BLOCK_SIZE - mark.y - mark.height : mark.y;
        paint_glaze(target, (rectangle){x, y, mark.width, mark.height}, color, 190);
        paint_glaze(target, (rectangle){y, x, mark.height, mark.width}, color, 190);
    }
}

void scenery_paint_streets(const surface *target)
{
    const rectangle whole = {0, 0, BLOCK_SIZE, BLOCK_SIZE};
    paint_grain(target, whole, ASPHALT);
    for (int32_t x = 76; x < MIDDLE; x += 38)
        paint_road_mark(target, (rectangle){x, 0, 20, 1}, 0xf4cc58);
    for (int32_t y = 3; y < KERB_OFFSET - 6; y += 11)
        paint_road_mark(target, (rectangle){KERB_OFFSET + 3, y, 18, 6}, 0xe8e8e4);
    paint_glaze(target, rectangle_inset(whole, KERB_OFFSET - 2), SHADE, 70);
    paint_box(target, rectangle_inset(whole, KERB_OFFSET), 0xd6d2ca);
    paint_slabs(target, rectangle_inset(whole, KERB_OFFSET + 2), PAVING, 12);
}

/* The length of a prop's shadow. */
static int32_t height_of(const prop *solid)
{
    static const int32_t heights[] = {[PROP_TOWER] = 20,
                                      [PROP_HOUSE] = 11,
                                      [PROP_CONTAINER] = 7,
                                      [PROP_TREE] = 7,
                                      [PROP_POND] = 2};
    return heights[solid->kind] + (solid->kind == PROP_TOWER ? (int32_t)(solid->look % 3) * 10 : 0);
}

static void paint_shadow(const surface *target, const prop *solid)
{
    const rectangle area = solid->area;
    const int32_t reach = height_of(solid);
    const int32_t right = area.x + area.width;
    const int32_t bottom = area.y + area.height;
    if (solid->kind >= PROP_TREE)
        paint_disc(target, right - area.width / 2 + reach, bottom - area.width / 2 + reach,
                   area.width / 2, SHADE, SHADE_OPACITY);
    else
        paint_shape(target,
                    &(shape)POLYGON(right, area.y, right + reach, area.y + reach, right + reach,
                                    bottom + reach / 2, area.x + reach, bottom + reach / 2, area.x,
                                    bottom, right, bottom),
                    SHADE, SHADE_OPACITY);
}

/* The south wall, in storeys of ten pixels. Returns what is left of the area for the roof. */
static rectangle paint_wall(const surface *target, rectangle area, int32_t storeys, uint32_t color,
                            uint64_t *dice)
{
    const int32_t top = area.y + area.height - 10 * storeys - 2;
    paint_box(target, (rectangle){area.x, top, area.width, 10 * storeys + 2},
              color_light(color, -50));
    for (int32_t storey = 0; storey < storeys; storey++) {
        for (int32_t x = 3 + area.width % 12 / 2; x + 8 < area.width; x += 12) {
            const rectangle pane = {area.x + x, top + 3 + 10 * storey, 7, 5};
            paint_box(target, pane, roll(dice, 5) ? 0x2c4460 : 0xf8d888);
            paint_glaze(target, (rectangle){pane.x, pane.y + pane.height, pane.width, 1}, 0xffffff,
                        70);
        }
    }
    paint_glaze(target, (rectangle){area.x, top, area.width, 2}, SHADE, 100);
    area.height = top - area.y;
    return area;
}

static void paint_fixture(const surface *target, rectangle area, uint32_t color)
{
    paint_glaze(target, (rectangle){area.x + 3, area.y + 3, area.width, area.height}, SHADE, 70);
    paint_box(target, area, color_light(color, -60));
    paint_box(target, (rectangle){area.x, area.y, area.width - 1, area.height - 2}, color);
}

static void paint_roof_furniture(const surface *target, int32_t x, int32_t y, uint64_t *dice)
{
    switch (roll(dice, 7)) {
    case 0: /* a fan */
        paint_fixture(target, (rectangle){x + 4, y + 4, 19, 20}, 0xd0d4d8);
        paint_disc(target, x + 13, y + 13, 7, 0x58606c, SOLID);
        paint_disc(target, x + 13, y + 13, 2, 0xd0d4d8, SOLID);
        break;
    case 1: /* solar panels */
        for (int32_t panel = 0; panel < 3; panel++)
            paint_fixture(target, (rectangle){x + 9 * panel, y + 3, 8, 21}, 0x3c5c94);
        break;
    case 2: /* a skylight */
        paint_fixture(target, (rectangle){x, y + 6, 27, 16}, 0xe4e4e0);
        paint_box(target, (rectangle){x + 2, y + 8, 10, 10}, 0x84c0dc);
        paint_box(target, (rectangle){x + 14, y + 8, 10, 10}, 0x6cacd0);
        break;
    default:
        break;
    }
}

static void paint_tower(const surface *target, const prop *solid, uint64_t *dice)
{
    enum { BAY = 32 };
    static const uint32_t walls[] = {0xc8745c, 0xdcc49c, 0x8ca4bc, 0xd8a468, 0x88b0a4, 0xb890a4};
    const uint32_t color = PICK(walls, dice);
    const rectangle roof = paint_wall(target, solid->area, height_of(solid) / 10 - 1, color, dice);
    const rectangle deck = rectangle_inset(roof, 4);
    paint_box(target, roof, color_light(color, 60));
    paint_grain(target, deck, color_mix(color, 0x787c88, 130));
    paint_glaze(target, (rectangle){deck.x, deck.y, deck.width, 3}, SHADE, 60);
    paint_glaze(target, (rectangle){deck.x, deck.y + 3, 3, deck.height - 3}, SHADE, 60);
    for (int32_t y = deck.height % BAY / 2; y + BAY <= deck.height; y += BAY) {
        for (int32_t x = deck.width % BAY / 2; x + BAY <= deck.width; x += BAY)
            paint_roof_furniture(target, deck.x + x + 3, deck.y + y + 2, dice);
    }
}

static void paint_house(const surface *target, const prop *solid, uint64_t *dice)
{
    static const uint32_t tiles[] = {0xcc6448, 0xb85448, 0x68809c, 0xd88c50, 0x8c6c64};
    const uint32_t color = PICK(tiles, dice);
    const rectangle roof = paint_wall(target, solid->area, 1, 0xf4e8d0, dice);
    const int32_t left = roof.x;
    const int32_t right = left + roof.width;
    const int32_t top = roof.y;
    const int32_t bottom = top + roof.height;
    const int32_t ridge = top + roof.height / 2;
    const int32_t hip = roof.width / 3;
    paint_box(target, roof, color_light(color, -30));
    paint_box(target, (rectangle){left, top, roof.width, ridge - top}, color_light(color, 36));
    paint_shape(target, &(shape)POLYGON(left, top, left + hip, ridge, left, bottom), color, SOLID);
    paint_shape(target, &(shape)POLYGON(right, top, right - hip, ridge, right, bottom),
                color_light(color, -70), SOLID);
    for (int32_t y = top + 4; y < bottom; y += 5)
        paint_glaze(target, (rectangle){left, y, roof.width, 1}, SHADE, 24);
    paint_box(target, (rectangle){left + hip, ridge - 1, roof.width - 2 * hip, 2},
              color_light(color, 80));
    paint_fixture(target, (rectangle){left + hip + roll(dice, hip - 8), ridge + 6, 8, 10},
                  0xd8ccbc);
}

static void paint_container(const surface *target, const prop *solid, uint64_t *dice)
{
    static const uint32_t paints[] = {0xc85040, 0x3c7cb8, 0xe0a83c, 0x489c78, 0xd8d8d0};
    const rectangle area = solid->area;
    const uint32_t color = PICK(paints, dice);
    paint_box(target, area, color_light(color, -80));
    paint_box(target, (rectangle){area.x, area.y, area.width - 1, area.height - 6}, color);
    for (int32_t y = 3; y < area.height - 8; y += 4)
        paint_glaze(target, (rectangle){area.x + 2, area.y + y, area.width - 5, 2}, SHADE, 36);
}

static void paint_tree(const surface *target, const prop *solid, uint64_t *dice)
{
    static const uint32_t leaves[] = {0x3c8848, 0x348058, 0x589838, 0x3c8848, 0xd89038, 0xe098b0};
    const uint32_t color = PICK(leaves, dice);
    const int32_t radius = solid->area.width / 2;
    for (int32_t layer = 0; layer < 3; layer++) {
        const int32_t tufts = 8 - 2 * layer;
        const int32_t first = roll(dice, FULL_TURN);
        for (int32_t tuft = 0; tuft < tufts; tuft++) {
            const vector out = vector_scale(vector_of_heading(first + tuft * FULL_TURN / tufts),
                                            (5 - 2 * layer) * radius / 8);
            const int32_t light = 44 * layer - 54 + roll(dice, 14);
            const int32_t size = radius / 2 - layer + (layer == 0) * roll(dice, 2);
            paint_disc(target, solid->area.x + radius + out.x - 2 * layer,
                       solid->area.y + radius + out.y - 2 * layer, size, color_light(color, light),
                       SOLID);
        }
    }
}

static void paint_pond(const surface *target, const prop *solid, uint64_t *dice)
{
    const int32_t radius = solid->area.width / 2;
    const int32_t x = solid->area.x + radius;
    const int32_t y = solid->area.y + radius;
    paint_disc(target, x, y, radius, 0xe8e4d8, SOLID);
    paint_disc(target, x, y, radius - 4, color_light(WATER, -40), SOLID);
    paint_disc(target, x + 1, y + 1, radius - 6, color_light(WATER, 20), SOLID);
    for (int32_t ripple = 18 + roll(dice, 4); ripple > 0; ripple -= 6)
        paint_disc(target, x, y, ripple, 0xf0fcff, (uint32_t)(150 - 6 * ripple));
}

static void paint_ground(const surface *target, district style)
{
    const rectangle lot = {LOT_OFFSET, LOT_OFFSET, LOT_SIZE, LOT_SIZE};
    if (style == DOWNTOWN || style == YARD) {
        paint_slabs(target, lot, style == YARD ? 0x8c8c90 : 0xc8b8a0, style == YARD ? 40 : 20);
        return;
    }
    paint_box(target, rectangle_inset(lot, -2), 0xd6d2ca);
    paint_grain(target, lot, GRASS);
    for (int32_t x = 0; x < LOT_SIZE; x += 40)
        paint_glaze(target, (rectangle){lot.x + x, lot.y, 20, LOT_SIZE}, 0xe0f080, 16);
    const int32_t width = style == PARK ? 28 : 6;
    const uint32_t color = style == PARK ? SAND : 0x3c7844; /* paths, or hedges */
    paint_grain(target, (rectangle){MIDDLE - width / 2, lot.y, width, LOT_SIZE}, color);
    paint_grain(target, (rectangle){lot.x, MIDDLE - width / 2, LOT_SIZE, width}, color);
    if (style == PARK)
        paint_disc(target, MIDDLE, MIDDLE, 64, SAND + 0x030303, SOLID);
}

/* Covers all that lies more than a margin beyond the outer streets. */
static void paint_beyond(const surface *target, rectangle town, int32_t margin, uint32_t color)
{
    const rectangle kept = rectangle_inset(town, -margin);
    paint_grain(target, (rectangle){0, 0, kept.x, BLOCK_SIZE}, color);
    paint_grain(target, (rectangle){0, 0, BLOCK_SIZE, kept.y}, color);
    paint_grain(target, (rectangle){kept.x + kept.width, 0, BLOCK_SIZE, BLOCK_SIZE}, color);
    paint_grain(target, (rectangle){0, kept.y + kept.height, BLOCK_SIZE, BLOCK_SIZE}, color);
}

static void paint_shore(const surface *target, int32_t column, int32_t row)
{
    const rectangle town = {-column * BLOCK_SIZE, -row * BLOCK_SIZE, CITY_SIZE, CITY_SIZE};
    paint_beyond(target, town, KERB_OFFSET, PAVING);
    paint_beyond(target, town, LOT_OFFSET, 0x7c7470);
    paint_beyond(target, town, LOT_OFFSET + 6, 0xb8e0e8);
    paint_beyond(target, town, LOT_OFFSET + 9, WATER + 0x181810);
    paint_beyond(target, town, LOT_OFFSET + 26, WATER);
    uint64_t dice = 0;
    for (int32_t wave = 0; wave < 90; wave++) {
        const int32_t x = roll(&dice, BLOCK_SIZE - 16);
        const int32_t y = roll(&dice, BLOCK_SIZE - 2);
        if (!rectangle_contains(rectangle_inset(town, -LOT_OFFSET - 26), x, y))
            paint_glaze(target, (rectangle){x, y, 6 + wave % 10, 2}, 0xffffff, 44);
    }
}

void scenery_paint_block(const surface *target, const island *land, int32_t column, int32_t row)
{
    static void (*const painters[])(const surface *, const prop *,
                                    uint64_t *) = {[PROP_TOWER] = paint_tower,
                                                   [PROP_HOUSE] = paint_house,
                                                   [PROP_CONTAINER] = paint_container,
                                                   [PROP_TREE] = paint_tree,
                                                   [PROP_POND] = paint_pond};
    if (!rectangle_contains((rectangle){0, 0, BLOCKS_ACROSS, BLOCKS_ACROSS}, column, row)) {
        paint_shore(target, column, row);
        return;
    }
    const block *lot = &land->blocks[row][column];
    paint_ground(target, lot->style);
    for (size_t i = 0; i < lot->prop_count; i++)
        paint_shadow(target, &lot->props[i]);
    for (size_t i = 0; i < lot->prop_count; i++)
        painters[lot->props[i].kind](target, &lot->props[i], &(uint64_t){lot->props[i].look});
}
