/* Stone, wood, water and light as functions of a pixel's place. The numbers were chosen by eye. */
#include "engines/adventure/textures.h"

enum {
    JOINT = -36,      /* tones, between two bricks or boards */
    VANISHING_Y = 60, /* of floors */
};

/* From -128 to 127, with no likeness between neighbours. */
static inline int32_t speckle(int32_t x, int32_t y)
{
    uint32_t mixed = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U;
    return (int32_t)((mixed ^ mixed >> 15) * 0x2C1B3C6DU >> 24) - 128;
}

int32_t noise(int32_t x, int32_t y)
{
    int32_t column = x >> 8;
    int32_t row = y >> 8;
    int32_t across = x & 255;
    int32_t upper = speckle(column, row) * (256 - across) + speckle(column + 1, row) * across;
    int32_t lower =
        speckle(column, row + 1) * (256 - across) + speckle(column + 1, row + 1) * across;
    return (upper * 256 + (lower - upper) * (y & 255)) >> 16;
}

static int32_t smooth(const dab *at)
{
    return at->tone;
}

static int32_t roundness(const dab *at)
{
    int32_t aside = (2 * (at->x - at->left) + 1) * 32 / (at->right - at->left) - 18;
    return 16 - aside * aside / 24;
}

static int32_t cylinder(const dab *at)
{
    return tone_shifted(at->tone, roundness(at));
}

static int32_t plaster(const dab *at)
{
    return tone_shifted(at->tone, noise(at->x * 24, at->y * 36) / 18);
}

static int32_t planks(const dab *at)
{
    int32_t down = at->y - at->bounds.y;
    int32_t grain = noise(at->x * 20, at->y * 256) / 12;
    return tone_shifted(at->tone, down % 4 == 3 ? JOINT : grain);
}

static int32_t staves(const dab *at)
{
    int32_t across = at->x - at->bounds.x;
    int32_t grain = noise(at->x * 256, at->y * 20) / 14;
    return tone_shifted(at->tone, (across % 5 == 4 ? JOINT : grain) + roundness(at) / 2);
}

static int32_t bricks(const dab *at)
{
    int32_t row = at->y / 6;
    int32_t across = at->x + row * 6 + speckle(row, 0) / 48 + 3;
    if (at->y % 6 == 5 || across % 12 == 0)
        return tone_shifted(at->tone, JOINT);
    int32_t bevel = at->y % 6 == 0 ? 14 : 0;
    return tone_shifted(at->tone, bevel + speckle(across / 12, row) / 9);
}

static int32_t floor_row(int32_t y)
{
    return 1700 / (y - VANISHING_Y);
}

static int32_t floor_column(int32_t x, int32_t y, int32_t offset)
{
    return ((x - SCREEN_WIDTH / 2) * 90 / (y - VANISHING_Y) + offset + 1024) / 16;
}

static int32_t cobbles(const dab *at)
{
    int32_t row = floor_row(at->y);
    int32_t column = floor_column(at->x, at->y, row * 7);
    if (row != floor_row(at->y + 1) || column != floor_column(at->x + 1, at->y, row * 7))
        return tone_shifted(at->tone, JOINT * 2 / 3);
    int32_t bevel = row != floor_row(at->y - 1) ? 12 : 0;
    return tone_shifted(at->tone, bevel + speckle(column, row) / 14);
}

static int32_t floorboards(const dab *at)
{
    int32_t board = floor_column(at->x, at->y, 0);
    if (board != floor_column(at->x + 1, at->y, 0))
        return tone_shifted(at->tone, JOINT * 2 / 3);
    return tone_shifted(at->tone, noise(board * 256, at->y * 24) / 12);
}

static int32_t prisms(const dab *at)
{
    int32_t across = at->x - at->bounds.x - at->bounds.width / 2;
    int32_t down = at->y - at->bounds.y - at->bounds.height / 2;
    int32_t ring = (int32_t)integer_sqrt((uint32_t)(across * across + 2 * down * down));
    return tone_shifted(at->tone, roundness(at) + (ring < 5 ? 70 : 30 - ring % 5 * 18));
}

static int32_t crag(const dab *at)
{
    int32_t ledges = noise(at->x * 26 + at->y * 9, at->y * 18);
    int32_t relief = noise(at->x * 26 + at->y * 9 + 50, at->y * 18 + 36) - ledges;
    return tone_shifted(at->tone, clamp(relief, -20, 26) + noise(at->x * 70, at->y * 110) / 12);
}

static int32_t turf(const dab *at)
{
    int32_t blades = speckle(at->x, (at->y + at->x * 7) / 3) / 12;
    return tone_shifted(at->tone, noise(at->x * 10, at->y * 44) / 8 + blades);
}

static int32_t leaves(const dab *at)
{
    return tone_shifted(at->tone, noise(at->x * 70, at->y * 110) / 4);
}

static int32_t swell(const dab *at)
{
    int32_t nearness = at->y - at->bounds.y + 14;
    return noise((at->x - SCREEN_WIDTH / 2) * 900 / nearness, at->y * 190);
}

static int32_t water(const dab *at)
{
    return tone_shifted(at->tone, swell(at) / 7);
}

static int32_t cycling(const dab *at, int32_t phase)
{
    return at->tone / RAMP_TONES * RAMP_TONES + (phase & BRIGHTEST) * TONES_PER_SHADE;
}

static int32_t ripples(const dab *at)
{
    int32_t threshold = at->tone < GLITTER * TONES_PER_SHADE ? 78 : 10 - roundness(at);
    if (swell(at) < threshold)
        return at->underneath;
    return cycling(at, at->x / 5 + speckle(0, at->y));
}

static int32_t stars(const dab *at)
{
    int32_t depth = (at->y - at->bounds.y) * 256 / at->bounds.height - 128;
    if (speckle(at->x, at->y) < 126 || speckle(at->y, at->x) < depth)
        return at->underneath;
    return cycling(at, speckle(at->x + 1, at->y));
}

static int32_t clouds(const dab *at)
{
    int32_t aside = (at->y - at->bounds.y) * 32 / at->bounds.height - 16;
    int32_t cover = noise(at->x * 11, at->y * 90) / 3 - aside * aside / 3 - 8;
    int32_t density = cover + noise(at->x * 3 + 700, at->y * 27);
    if (density < 0)
        return at->underneath;
    bool underside = cover + noise(at->x * 3 + 700, at->y * 27 + 44) < 0;
    return tone_shifted(at->underneath, underside ? at->tone : -clamp(density, 8, 30));
}

static int32_t shade(const dab *at)
{
    return tone_shifted(at->underneath, at->tone);
}

static int32_t glow(const dab *at)
{
    int32_t across = (2 * (at->x - at->bounds.x) + 1) * 256 / at->bounds.width - 256;
    int32_t down = (2 * (at->y - at->bounds.y) + 1) * 256 / at->bounds.height - 256;
    fixed nearness = clamp(FIXED_ONE - across * across - down * down, 0, FIXED_ONE);
    return tone_shifted(at->underneath,
                        fixed_multiply(at->tone, fixed_multiply(nearness, nearness)));
}

static const struct {
    texture_function *function;
    int32_t roughness;
} textures[] = {
    [SMOOTH] = {smooth, 0},   [ROUND] = {cylinder, 0},
    [PLASTER] = {plaster, 0}, [PLANKS] = {planks, 0},
    [STAVES] = {staves, 0},   [BRICKS] = {bricks, 0},
    [COBBLES] = {cobbles, 0}, [FLOORBOARDS] = {floorboards, 0},
    [PRISMS] = {prisms, 0},   [CRAG] = {crag, 3},
    [TURF] = {turf, 2},       [LEAVES] = {leaves, 4},
    [WATER] = {water, 0},     [RIPPLES] = {ripples, 0},
    [STARS] = {stars, 0},     [CLOUDS] = {clouds, 0},
    [SHADE] = {shade, 0},     [GLOW] = {glow, 0},
};

texture_function *texture_function_of(texture kind)
{
    return textures[kind].function;
}

int32_t texture_roughness(texture kind)
{
    return textures[kind].roughness;
}
