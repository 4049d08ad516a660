/* A flight down a twisting tunnel of hexagonal tiles, towards a light. */
#include "engines/demo/part.h"

#include <stdlib.h>

enum { TWIST = FIRST_OWN_PARAMETER, RUSH, RIBS };

enum {
    SWAY_X = 56, /* how far the far end strays from the centre, in pixels */
    SWAY_Y = 30,
    MAP_WIDTH = PICTURE_WIDTH + 2 * SWAY_X,
    MAP_HEIGHT = PICTURE_HEIGHT + 2 * SWAY_Y,
    TILES_AROUND = 16,
    TILE = FIXED_ONE / TILES_AROUND, /* from one flat side to the other */
    TILE_PERIOD = TILE * 1732 / 1000 /* two staggered rings */
};

/* What a pixel sees of a straight tunnel. */
typedef struct sight {
    int32_t angle;
    int32_t depth;
    int32_t radius; /* in 1/16 pixels */
} sight;

typedef struct tunnel {
    sight map[MAP_HEIGHT][MAP_WIDTH];
} tunnel;

/* The arc tangent, as a line with a quadratic correction in each octant. */
static int32_t angle_of(int32_t x, int32_t y)
{
    const bool steep = abs(y) > abs(x);
    const fixed ratio = steep ? fixed_divide(abs(x), abs(y)) : fixed_divide(abs(y), abs(x));
    const fixed bulge = fixed_multiply(FIXED_ONE - ratio, 2552 + fixed_multiply(ratio, 692));
    const int32_t in_octant = fixed_multiply(ratio, FIXED_ONE / 8 + bulge);
    const int32_t in_quadrant = steep ? FIXED_ONE / 4 - in_octant : in_octant;
    const int32_t in_half = x < 0 ? FIXED_ONE / 2 - in_quadrant : in_quadrant;
    return y < 0 ? FIXED_ONE - in_half : in_half;
}

static void init(void *own)
{
    tunnel *self = own;
    for (int32_t row = 0; row < MAP_HEIGHT; row++) {
        for (int32_t column = 0; column < MAP_WIDTH; column++) {
            const int32_t x = (column - MAP_WIDTH / 2) * 16 + 8;
            const int32_t y = (row - MAP_HEIGHT / 2) * 16 + 8;
            const int32_t radius = (int32_t)integer_sqrt((uint32_t)(x * x + y * y));
            self->map[row][column] = (sight){angle_of(x, y), 26000000 / (radius + 160), radius};
        }
    }
}

typedef struct tile {
    int32_t inset; /* of the point from the nearest edge, up to TILE / 2 */
    int32_t tilt;  /* of the point from the centre, along the tunnel */
    uint32_t ring, number;
} tile;

/* The tiles' centres form two rectangular grids. The point belongs to the one it is further in. */
static tile tile_at(uint32_t around, uint32_t along)
{
    tile found = {.inset = -TILE};
    for (uint32_t grid = 0; grid < 2; grid++) {
        const uint32_t u = around + grid * TILE / 2;
        const uint32_t v = along + grid * TILE_PERIOD / 2;
        const int32_t x = abs((int32_t)(u % TILE) - TILE / 2);
        const int32_t y = (int32_t)(v % TILE_PERIOD) - TILE_PERIOD / 2;
        const int32_t inset = TILE / 2 - clamp(x / 2 + abs(y) * 887 / 1024, x, TILE);
        if (inset > found.inset)
            found = (tile){inset, y, v / TILE_PERIOD * 2 - grid, u / TILE % TILES_AROUND};
    }
    return found;
}

static uint32_t shade(const tile *seen, int32_t depth, const moment *now)
{
    static const uint32_t neons[WHEEL_STOPS] = {0x18C8FF, 0x2880FF, 0x8048FF, 0xFF38B0,
                                                0xFF7840, 0xFF38B0, 0x8048FF, 0x2880FF};
    const uint32_t neon = color_on_wheel(neons, seen->ring * 1500);
    const uint32_t whim = scatter(seen->ring, seen->number);
    const int32_t lamp = (int32_t)((whim - now->age * 5) % 1024) - (1024 - FULL);

    uint32_t color = color_mix(0x04040E, neon, 22 + (int32_t)(whim >> 28) * 2 - seen->tilt / 80);
    color = color_add(color, neon, lamp * (TILE - seen->inset) / TILE);

    /* Far seams are drawn wider, so that they never get thinner than a pixel and flicker. */
    const int32_t seam = falloff(seen->inset * seen->inset, 60 + depth / 130 + now->beat / 3);
    color = color_add(color, neon, seam);
    return color_add(color, WHITE, seam * seam / FULL * (70 + now->beat / 2) / FULL);
}

static void render(void *own, const moment *now, picture *out)
{
    const tunnel *self = own;
    const int32_t left = SWAY_X + fixed_multiply(fixed_sine(now->age * 170), SWAY_X);
    const int32_t top = SWAY_Y + fixed_multiply(fixed_sine(now->age * 260), SWAY_Y);
    const uint32_t travelled = now->age * 330 + (uint32_t)now->values[RUSH] / 16;
    for (int32_t y = 0; y < PICTURE_HEIGHT; y++) {
        for (int32_t x = 0; x < PICTURE_WIDTH; x++) {
            const sight *ray = &self->map[top + y][left + x];
            const int32_t twist = fixed_multiply(ray->depth / 4, now->values[TWIST]);
            const uint32_t around = (uint32_t)(ray->angle + twist) + now->age * 60;
            const fixed rib = fixed_multiply(fixed_sine(around * 5), now->values[RIBS]);
            const int32_t depth = ray->depth + fixed_multiply(ray->depth, rib / 8);
            const tile seen = tile_at(around, (uint32_t)depth + travelled);

            const uint32_t wall = color_mix(shade(&seen, depth, now), 0x281060, depth / 220 - 50);
            const int32_t glare = falloff(ray->radius * ray->radius / 16, 70 + now->beat / 12);
            out->rows[y][x] = color_add(color_add(wall, 0xFF9870, glare), WHITE, glare * 2 - FULL);
        }
    }
}

const part tunnel_part = {
    .name = "tunnel",
    .parameters = {{"twist", FIXED_ONE / 2, -8 * FIXED_ONE, 8 * FIXED_ONE},
                   {"rush", 0, 0, 30000 * FIXED_ONE},
                   {"ribs", 0, 0, 4 * FIXED_ONE}},
    .size = sizeof(tunnel),
    .init = init,
    .render = render,
};
