/* Marches one ray for each column, from near to far, and fills the column from the bottom up. */
#include "engines/demo/vista.h"

#include <stdlib.h>
#include <string.h>

enum {
    HORIZON = 104,      /* a row */
    FOCAL_LENGTH = 200, /* in pixels */
    NEAREST = 2 * HEIGHT_UNIT,
    FARTHEST = 420 * HEIGHT_UNIT,
    SUN_HEADING = FIXED_ONE / 40,
    SUN_RADIUS = 11,
    PIXELS_PER_TURN = 1257
};

typedef enum surface { SKY, LAND, WATER, MIRRORED_LAND } surface;

typedef struct column {
    uint32_t sky[HORIZON + 1]; /* by rows above the horizon */
    uint32_t colors[PICTURE_HEIGHT];
    uint8_t surfaces[PICTURE_HEIGHT];
    int32_t top; /* of what is filled so far */
} column;

/* The terrain's heights serve as the pattern of a layer of clouds. */
static int32_t cloud_cover(const terrain *land, const viewpoint *eye, const fixed ray[2],
                           int32_t up)
{
    const uint32_t distance = 1400000U / (uint32_t)(up + 14);
    const uint32_t x = (uint32_t)((int64_t)ray[0] * distance / FULL) + eye->age * 3000;
    const uint32_t y = (uint32_t)((int64_t)ray[1] * distance * 3 / FULL);
    return clamp((terrain_height(land, x + 200 * FIXED_ONE, y) - 6500) / 36, 0, 170) *
           clamp(up * 8 - 60, 0, FULL) / FULL;
}

static void paint_sky(column *out, const terrain *land, const viewpoint *eye, const fixed ray[2],
                      int32_t from_sun)
{
    static const uint32_t dusk[WHEEL_STOPS] = {0xF09860, 0xD86868, 0x985078, 0x5C3C80,
                                               0x342C70, 0x1C2058, 0x101440, 0x101440};
    for (int32_t up = 0; up <= HORIZON; up++) {
        const int32_t square = from_sun * from_sun + (up - eye->sun_rows) * (up - eye->sun_rows);
        const int32_t glow = falloff(square, 42);
        const uint32_t cloud = color_mix(0xFFA078, 0x805088, up * 3 - glow);
        uint32_t color = color_on_wheel(dusk, (uint32_t)up * 440);
        color = color_mix(color, cloud, cloud_cover(land, eye, ray, up));
        color = color_add(color, 0xC06824, glow);
        out->sky[up] =
            color_mix(color, 0xFFF8D8, (SUN_RADIUS * SUN_RADIUS - square) * 6 + FULL / 2);
    }
}

/* The row of a point, in 1/256 rows. */
static int32_t project(int32_t below_eye, int32_t distance)
{
    return HORIZON * FULL + (int32_t)((int64_t)below_eye * FOCAL_LENGTH * FULL / distance);
}

static int32_t whole_row(int32_t fine_row)
{
    return clamp((fine_row + FULL - 1) / FULL, 0, PICTURE_HEIGHT);
}

static void add_water(column *out, int32_t top)
{
    for (; out->top > top; out->top--) {
        out->colors[out->top - 1] = out->sky[abs(out->top - 1 - HORIZON)];
        out->surfaces[out->top - 1] = WATER;
    }
}

static void add_land(column *out, uint32_t color, int32_t top, int32_t mirrored_top)
{
    for (int32_t row = out->top; row < mirrored_top; row++) {
        if (out->surfaces[row] == WATER) {
            out->colors[row] = color;
            out->surfaces[row] = MIRRORED_LAND;
        }
    }
    for (; out->top > top; out->top--) {
        out->colors[out->top - 1] = color;
        out->surfaces[out->top - 1] = LAND;
    }
}

static void march(column *out, const terrain *land, const viewpoint *eye, const fixed ray[2])
{
    int32_t skyline = HORIZON * FULL;
    int32_t lowest_image = 0;
    for (int32_t distance = NEAREST; distance < FARTHEST; distance += 24 + distance / 90) {
        const uint32_t x = eye->x + (uint32_t)((int64_t)ray[0] * distance / HEIGHT_UNIT);
        const uint32_t y = eye->y + (uint32_t)((int64_t)ray[1] * distance / HEIGHT_UNIT);
        const int32_t height = terrain_height(land, x, y);
        if (height <= 0) {
            const int32_t top = whole_row(project(eye->height, distance));
            lowest_image = top < out->top ? 0 : lowest_image;
            add_water(out, top);
            continue;
        }
        const int32_t top = project(eye->height - height, distance);
        const int32_t image = whole_row(project(eye->height + height, distance));
        skyline = top < skyline ? top : skyline;
        if (whole_row(top) >= out->top && image <= lowest_image)
            continue;

        /* Haze takes the colour of the sky, so that the farthest land melts into it. */
        const int32_t haze = distance / 64 * (eye->haze + FULL) / (FARTHEST / 32);
        const uint32_t air = color_mix(0x705088, out->sky[0], haze - height / 200);
        add_land(out, color_mix(terrain_color(land, x, y), air, haze), whole_row(top), image);
        lowest_image = image > lowest_image ? image : lowest_image;
    }
    add_water(out, HORIZON);

    for (int32_t row = 0; row < out->top; row++)
        out->colors[row] = out->sky[HORIZON - row];
    if (out->top > 0 && out->top < HORIZON) /* the land covers a part of the last row of sky */
        out->colors[out->top - 1] =
            color_mix(out->colors[out->top - 1], out->colors[out->top], out->top * FULL - skyline);
}

/* Waves shift the image sideways, and the water is darker where one looks down into it. */
static void ripple(uint32_t *pixels, const uint8_t *surfaces, int32_t row, uint32_t age)
{
    uint32_t still[PICTURE_WIDTH];
    memcpy(still, pixels, sizeof still);
    const int32_t down = row - HORIZON;
    const uint32_t phase = 30000000U / (uint32_t)(down + 22) + age * 1300;
    for (int32_t x = 0; x < PICTURE_WIDTH; x++) {
        if (surfaces[x] < WATER)
            continue;
        const uint32_t across = (uint32_t)((x - CENTER_X) * 50000 / (down + 22));
        const fixed wave = fixed_sine(phase + (uint32_t)(fixed_sine(across + phase / 3) / 4));
        const int32_t from =
            clamp(x * FULL + wave * (down + 10) / 5000, 0, (PICTURE_WIDTH - 2) * FULL);
        const uint32_t image = color_mix(still[from / FULL], still[from / FULL + 1], from % FULL);
        pixels[x] = color_mix(image, 0x141C48, 12 + down * 3 / 2 + wave * (down + 10) / 260000);
    }
}

void vista_draw(const terrain *land, const viewpoint *eye, picture *out)
{
    uint8_t surfaces[PICTURE_HEIGHT][PICTURE_WIDTH];
    const fixed sine = fixed_sine(eye->heading);
    const fixed cosine = cosine_of(eye->heading);
    const int32_t to_sun = (int32_t)((SUN_HEADING - eye->heading + FIXED_ONE / 2) % FIXED_ONE);
    const int32_t sun_x = fixed_multiply(to_sun - FIXED_ONE / 2, PIXELS_PER_TURN);
    for (int32_t x = 0; x < PICTURE_WIDTH; x++) {
        const int32_t side = x - CENTER_X;
        const fixed ray[2] = {sine + cosine * side / FOCAL_LENGTH,
                              cosine - sine * side / FOCAL_LENGTH};
        column drawn = {.top = PICTURE_HEIGHT};
        paint_sky(&drawn, land, eye, ray, side - sun_x);
        march(&drawn, land, eye, ray);
        for (int32_t row = 0; row < PICTURE_HEIGHT; row++) {
            out->rows[row][x] = drawn.colors[row];
            surfaces[row][x] = drawn.surfaces[row];
        }
    }
    for (int32_t row = HORIZON; row < PICTURE_HEIGHT; row++)
        ripple(out->rows[row], surfaces[row], row, eye->age);
}
