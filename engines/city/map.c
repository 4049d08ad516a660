/* Fills the blocks with buildings and trees, and keeps actors out of them. */
#include "engines/city/map.h"

enum { MIDDLE = BLOCK_SIZE / 2, LOT_END = LOT_OFFSET + LOT_SIZE, LOOK_COUNT = 1 << 30 };

static void add(block *lot, uint64_t *dice, prop_kind kind, rectangle area)
{
    lot->props[lot->prop_count++] = (prop){kind, area, (uint32_t)roll(dice, LOOK_COUNT)};
}

static void plant(block *lot, uint64_t *dice, int32_t x, int32_t y)
{
    const int32_t radius = 15 + roll(dice, 7);
    add(lot, dice, PROP_TREE, (rectangle){x - radius, y - radius, 2 * radius, 2 * radius});
}

/* Two rows of two towers, of which one may have given way to a square. */
static void build_downtown(block *lot, uint64_t *dice)
{
    enum { GAP = 6, SMALLEST = 104, START = LOT_OFFSET + GAP };
    const int32_t square = roll(dice, 7);
    const int32_t rows[] = {START, START + SMALLEST + roll(dice, 64), LOT_END};
    for (int32_t row = 0; row < 2; row++) {
        const int32_t columns[] = {START, START + SMALLEST + roll(dice, 64), LOT_END};
        for (int32_t column = 0; column < 2; column++) {
            const rectangle plot = {columns[column], rows[row],
                                    columns[column + 1] - columns[column] - GAP,
                                    rows[row + 1] - rows[row] - GAP};
            if (2 * row + column != square)
                add(lot, dice, PROP_TOWER, plot);
            else
                add(lot, dice, PROP_POND,
                    (rectangle){plot.x + plot.width / 2 - 30, plot.y + plot.height / 2 - 30, 60,
                                60});
        }
    }
}

static void build_suburb(block *lot, uint64_t *dice)
{
    enum { PLOT = LOT_SIZE / 2 };
    for (int32_t plot = 0; plot < 4; plot++) {
        const int32_t x = LOT_OFFSET + plot % 2 * PLOT;
        const int32_t y = LOT_OFFSET + plot / 2 * PLOT;
        const int32_t width = 72 + roll(dice, 14);
        const int32_t height = 66 + roll(dice, 30);
        const bool garden_is_west = roll(dice, 2);
        add(lot, dice, PROP_HOUSE,
            (rectangle){garden_is_west ? x + PLOT - 8 - width : x + 8, y + 20, width, height});
        const int32_t garden_x = garden_is_west ? x + 25 : x + PLOT - 25;
        plant(lot, dice, garden_x, y + 26 + roll(dice, 20));
        if (roll(dice, 2))
            plant(lot, dice, garden_x, y + 92 + roll(dice, 20));
    }
}

/* Trees stand clear of the two paths that meet at the pond. */
static void build_park(block *lot, uint64_t *dice)
{
    static const int32_t lines[] = {88, 146, 254, 312};
    const int32_t radius = 30 + roll(dice, 14);
    add(lot, dice, PROP_POND,
        (rectangle){MIDDLE - radius, MIDDLE - radius, 2 * radius, 2 * radius});
    for (size_t row = 0; row < COUNT_OF(lines); row++) {
        for (size_t column = 0; column < COUNT_OF(lines); column++) {
            const int32_t x = lines[column] + roll(dice, 15) - 7;
            const int32_t y = lines[row] + roll(dice, 15) - 7;
            if (roll(dice, 4) > 0 && abs(x - MIDDLE) + abs(y - MIDDLE) > 130)
                plant(lot, dice, x, y);
        }
    }
}

static void build_yard(block *lot, uint64_t *dice)
{
    const int32_t width = 150 + roll(dice, 110);
    add(lot, dice, PROP_TOWER, (rectangle){MIDDLE - width / 2, LOT_OFFSET + 10, width, 110});
    for (int32_t bay = 0; bay < 8; bay++) {
        const int32_t length = roll(dice, 3) ? 88 : 52;
        if (roll(dice, 4) > 0)
            add(lot, dice, PROP_CONTAINER, (rectangle){74 + 32 * bay, 238, 28, length});
    }
}

void island_build(island *land)
{
    static void (*const builders[DISTRICT_COUNT])(block *,
                                                  uint64_t *) = {[DOWNTOWN] = build_downtown,
                                                                 [SUBURB] = build_suburb,
                                                                 [PARK] = build_park,
                                                                 [YARD] = build_yard};
    static const district characters[] = {DOWNTOWN, DOWNTOWN, DOWNTOWN, SUBURB, SUBURB, YARD};

    for (int32_t map = 0; map < MAP_COUNT; map++) {
        uint64_t dice = land->seeds[map];
        const district character = characters[roll(&dice, COUNT_OF(characters))];
        for (int32_t part = 0; part < BLOCKS_PER_MAP * BLOCKS_PER_MAP; part++) {
            block *lot = &land->blocks[map / MAPS_ACROSS * BLOCKS_PER_MAP + part / BLOCKS_PER_MAP]
                                      [map % MAPS_ACROSS * BLOCKS_PER_MAP + part % BLOCKS_PER_MAP];
            *lot = (block){.style = roll(&dice, 4) == 0 ? PARK : character};
            builders[lot->style](lot, &dice);
        }
    }
    land->edition++;
}

static vector out_of_prop(const prop *solid, vector centre, fixed radius)
{
    const rectangle area = solid->area;
    vector nearest = {clamp(centre.x, WHOLE(area.x), WHOLE(area.x + area.width)),
                      clamp(centre.y, WHOLE(area.y), WHOLE(area.y + area.height))};
    if (solid->kind >= PROP_TREE) {
        nearest = (vector){WHOLE(area.x + area.width / 2), WHOLE(area.y + area.height / 2)};
        radius += WHOLE(area.width / 2 - 2);
    }
    const vector away = vector_between(nearest, centre);
    if (!vector_is_within(away, radius))
        return (vector){0};
    const fixed distance = vector_length(away);
    return vector_scale(vector_unit(away, distance), radius - distance);
}

vector island_push_out(const island *land, vector centre, fixed radius)
{
    const vector ashore =
        vector_clamp(centre, WHOLE(-LOT_OFFSET) + radius, WHOLE(CITY_SIZE + LOT_OFFSET) - radius);
    const int32_t column = clamp(block_at(pixel_of(ashore.x)), 0, BLOCKS_ACROSS - 1);
    const int32_t row = clamp(block_at(pixel_of(ashore.y)), 0, BLOCKS_ACROSS - 1);
    const vector corner = {WHOLE(column * BLOCK_SIZE), WHOLE(row * BLOCK_SIZE)};
    vector inside = vector_between(corner, ashore);

    const fixed reach = WHOLE(LOT_SIZE / 2) + radius;
    if (abs(inside.x - WHOLE(MIDDLE)) < reach && abs(inside.y - WHOLE(MIDDLE)) < reach) {
        const block *lot = &land->blocks[row][column];
        for (size_t i = 0; i < lot->prop_count; i++)
            inside = vector_add(inside, out_of_prop(&lot->props[i], inside, radius));
    }
    return vector_between(centre, vector_add(corner, inside));
}
