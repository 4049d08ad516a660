/* Raises mountains from noise, cuts a winding fjord through them, and lights them. */
#include "engines/demo/terrain.h"

#include <stdlib.h>

enum { LAST_CELL = TERRAIN_SIDE - 1, SHADOW_FALL = 70 /* in height units a cell */ };

static int32_t blend(int32_t from, int32_t to, int32_t amount)
{
    return from + (to - from) * amount / FULL;
}

static int32_t smooth(int32_t amount)
{
    return amount * amount * (3 * FULL - 2 * amount) / (FULL * FULL);
}

/* From -4096 to 4095, with features 2^bits cells apart. */
static int32_t noise(int32_t x, int32_t y, int32_t bits)
{
    int32_t corners[4];
    for (int32_t i = 0; i < 4; i++) {
        const int32_t column = ((x >> bits) + i % 2) & (LAST_CELL >> bits);
        const int32_t row = ((y >> bits) + i / 2) & (LAST_CELL >> bits);
        corners[i] =
            (int32_t)(scatter((uint32_t)(column + bits * 999), (uint32_t)row) % 8192) - 4096;
    }
    const int32_t across = smooth((x * FULL >> bits) % FULL);
    return blend(blend(corners[0], corners[1], across), blend(corners[2], corners[3], across),
                 smooth((y * FULL >> bits) % FULL));
}

static int32_t raise_cell(int32_t x, int32_t y)
{
    int32_t height = 1500 + noise(x, y, 7);
    for (int32_t bits = 6; bits > 1; bits--)
        height += (2600 - abs(noise(x + bits * 37, y + bits * 53, bits))) * 3 >> (7 - bits);

    const int32_t bend = fixed_sine((uint32_t)y * (FIXED_ONE / TERRAIN_SIDE) * 2) * 15 / FULL;
    const int32_t from_fjord =
        abs((x + TERRAIN_SIDE / 2) % TERRAIN_SIDE * FULL - TERRAIN_SIDE / 2 * FULL - bend);
    const int32_t inland = smooth(clamp(from_fjord / 90, 0, FULL));
    return blend(-1300 + noise(x, y, 3) / 10, height * 3 / 2 + 1500, inland);
}

/* `sun` is the amount of direct light. */
static uint32_t paint_cell(int32_t height, int32_t steepness, int32_t sun, int32_t grain)
{
    static const struct {
        uint32_t shaded, sunlit;
    } sand = {0x504058, 0xF0B880}, grass = {0x102830, 0x88983C}, rock = {0x282444, 0xE08858},
      snow = {0x6870B0, 0xFFE0C8};

    uint32_t color = color_mix(grass.shaded, grass.sunlit, sun + grain / 2);
    color = color_mix(color, color_mix(sand.shaded, sand.sunlit, sun), 330 - height);
    color = color_mix(color, color_mix(rock.shaded, rock.sunlit, sun + grain / 3),
                      steepness / 2 + height / 24 - 230);
    return color_mix(color, color_mix(snow.shaded, snow.sunlit, sun),
                     (height - 9000) / 4 - steepness / 2 + grain * 2);
}

/* The sun is low, and shines along the rows. The first lap only finds where shadows begin. */
static void light_row(terrain *land, int32_t y)
{
    int32_t shadow = 0;
    for (int32_t step = 2 * TERRAIN_SIDE; step-- > 0;) {
        const int32_t x = step & LAST_CELL;
        const int32_t height = land->heights[y][x];
        shadow = clamp(shadow - SHADOW_FALL, height, INT16_MAX);
        if (step >= TERRAIN_SIDE)
            continue;
        const int32_t slope_x = height - land->heights[y][(x + 1) & LAST_CELL];
        const int32_t slope_y = height - land->heights[(y + 1) & LAST_CELL][x];
        const int32_t direct = clamp(90 + slope_x / 3 - slope_y / 8, 0, FULL);
        const int32_t open = clamp(FULL - (shadow - height) / 6, 70, FULL);
        const int32_t grain = (int32_t)(scatter((uint32_t)x, (uint32_t)y) % 48) - 24;
        land->colors[y][x] =
            paint_cell(height, abs(slope_x) + abs(slope_y), direct * open / FULL + 16, grain);
    }
}

void terrain_init(terrain *land)
{
    for (int32_t y = 0; y < TERRAIN_SIDE; y++) {
        for (int32_t x = 0; x < TERRAIN_SIDE; x++)
            land->heights[y][x] = (int16_t)raise_cell(x, y);
    }
    for (int32_t y = 0; y < TERRAIN_SIDE; y++)
        light_row(land, y);
}

static uint32_t cell(uint32_t place, uint32_t further)
{
    return (place / FIXED_ONE + further) % TERRAIN_SIDE;
}

static int32_t past_cell(uint32_t place)
{
    return amount_of((fixed)(place % FIXED_ONE));
}

int32_t terrain_height(const terrain *land, uint32_t x, uint32_t y)
{
    const int16_t *near = land->heights[cell(y, 0)];
    const int16_t *far = land->heights[cell(y, 1)];
    return blend(blend(near[cell(x, 0)], near[cell(x, 1)], past_cell(x)),
                 blend(far[cell(x, 0)], far[cell(x, 1)], past_cell(x)), past_cell(y));
}

uint32_t terrain_color(const terrain *land, uint32_t x, uint32_t y)
{
    const uint32_t *near = land->colors[cell(y, 0)];
    const uint32_t *far = land->colors[cell(y, 1)];
    return color_mix(color_mix(near[cell(x, 0)], near[cell(x, 1)], past_cell(x)),
                     color_mix(far[cell(x, 0)], far[cell(x, 1)], past_cell(x)), past_cell(y));
}
