/* Turns strokes into a field of distances, from which come smooth edges, glow and shadow. */
#include "engines/demo/logo.h"

#include <stddef.h>

enum {
    SUBPIXELS = 16,
    TOP = CENTER_Y - LOGO_HEIGHT / 2,
    LETTER_HEIGHT = 40,
    TUBE_RADIUS = 44, /* this and the next in subpixels */
    REACH = 28 * SUBPIXELS,
    MAX_POINTS = 14
};

typedef struct point {
    int32_t x, y;
} point;

/* A line through its points, in pixels from the letter's top left corner. */
typedef struct letter {
    size_t count;
    point points[MAX_POINTS];
} letter;

/* clang-format off */
static const letter letter_r = {10, {{0, 40}, {0, 0}, {16, 0}, {22, 3}, {25, 8}, {25, 14}, {22, 19},
                                     {16, 22}, {10, 22}, {25, 40}}};
static const letter letter_e = {7, {{23, 0}, {0, 0}, {0, 20}, {17, 20}, {0, 20}, {0, 40}, {23, 40}}};
static const letter letter_p = {9, {{0, 40}, {0, 0}, {16, 0}, {22, 3}, {25, 8}, {25, 15}, {22, 20},
                                    {16, 23}, {10, 23}}};
static const letter letter_i = {2, {{0, 0}, {0, 40}}};
static const letter letter_s = {14, {{23, 0}, {9, 0}, {3, 2}, {0, 7}, {0, 12}, {3, 17}, {9, 20},
                                     {16, 20}, {22, 23}, {25, 28}, {25, 33}, {22, 38}, {16, 40},
                                     {1, 40}}};

static const struct {
    const letter *shape;
    int32_t left;
} word[] = {{&letter_r, 42}, {&letter_e, 82}, {&letter_p, 120}, {&letter_r, 159}, {&letter_i, 200},
            {&letter_s, 215}, {&letter_e, 255}};
/* clang-format on */

static int32_t square_distance(point at, point from, point to)
{
    const point along = {to.x - from.x, to.y - from.y};
    const point away = {at.x - from.x * SUBPIXELS, at.y - from.y * SUBPIXELS};
    const int32_t length = along.x * along.x + along.y * along.y;
    const int32_t reached = clamp(away.x * along.x + away.y * along.y, 0, length * SUBPIXELS);
    const point off = {away.x - along.x * reached / length, away.y - along.y * reached / length};
    return off.x * off.x + off.y * off.y;
}

static int32_t distance_to_word(int32_t x, int32_t y)
{
    const int32_t down = (y - (LOGO_HEIGHT - LETTER_HEIGHT) / 2) * SUBPIXELS;
    const int32_t slant = (y - LOGO_HEIGHT / 2) * SUBPIXELS / 6;
    int32_t nearest = REACH * REACH;
    for (size_t i = 0; i < sizeof word / sizeof word[0]; i++) {
        const point at = {(x - word[i].left) * SUBPIXELS + slant, down};
        const letter *shape = word[i].shape;
        for (size_t k = 1; k < shape->count && at.x > -REACH && at.x < 2 * REACH; k++)
            nearest =
                clamp(square_distance(at, shape->points[k - 1], shape->points[k]), 0, nearest);
    }
    return (int32_t)integer_sqrt((uint64_t)nearest);
}

void logo_init(logo *self)
{
    for (int32_t y = 0; y < LOGO_HEIGHT; y++) {
        for (int32_t x = 0; x < PICTURE_WIDTH; x++)
            self->distances[y][x] = distance_to_word(x, y);
    }
}

static uint32_t light(uint32_t behind, uint32_t neon, int32_t distance, int32_t beat)
{
    const int32_t nearness = FULL - distance * FULL / REACH;
    const uint32_t shaded = color_mix(behind, 0x060418, nearness * nearness / 200);
    const int32_t glow = falloff(distance * distance, 56 + beat / 8) * nearness / FULL;
    const uint32_t tube = color_mix(WHITE, neon, distance * distance / 9);
    return color_mix(color_add(shaded, neon, glow), tube,
                     (TUBE_RADIUS - distance) * FULL / SUBPIXELS);
}

void logo_draw(const logo *self, int32_t shown, int32_t beat, picture *out)
{
    for (int32_t y = 0; y < LOGO_HEIGHT; y++) {
        const uint32_t neon = color_mix(0x30D8FF, 0xFF48B8, FULL / 2 + (y - LOGO_HEIGHT / 2) * 7);
        for (int32_t x = 0; x < PICTURE_WIDTH; x++) {
            uint32_t *pixel = &out->rows[TOP + y][x];
            const int32_t lit = shown * 7 - x * 4;
            *pixel = color_mix(*pixel, light(*pixel, neon, self->distances[y][x], beat), lit);
        }
    }
}
