/* The title: a plasma, lit as if it were folds of wet silk, behind a logo of neon tubes. */
#include "engines/demo/logo.h"
#include "engines/demo/part.h"

enum { WARP = FIRST_OWN_PARAMETER, HUE, LOGO };

typedef struct plasma {
    int16_t sines[FIXED_ONE]; /* at a quarter of their size */
    int32_t heights[PICTURE_HEIGHT + 1][PICTURE_WIDTH + 1];
    logo title;
} plasma;

static void init(void *own)
{
    plasma *self = own;
    for (uint32_t angle = 0; angle < FIXED_ONE; angle++)
        self->sines[angle] = (int16_t)(fixed_sine(angle) / 4);
    logo_init(&self->title);
}

static int32_t wave(const plasma *self, int32_t angle, uint32_t phase)
{
    return self->sines[((uint32_t)angle + phase) % FIXED_ONE];
}

/* Each wave bends the plane that the next one is drawn on. */
static void fold(plasma *self, const moment *now)
{
    const int32_t warp = amount_of(now->values[WARP]);
    for (int32_t y = 0; y <= PICTURE_HEIGHT; y++) {
        for (int32_t x = 0; x <= PICTURE_WIDTH; x++) {
            int32_t u = x * 250 + y * 80;
            int32_t v = y * 310 - x * 70;
            u += wave(self, v, now->age * 110) * warp / 300;
            v += wave(self, u * 3 / 2, now->age * -150U) * warp / 400;
            u += wave(self, v * 2, now->age * 190 + 9000) * warp / 800;
            self->heights[y][x] = wave(self, u, now->age * 70) + wave(self, v, now->age * -90U);
        }
    }
}

static uint32_t shade(const plasma *self, const moment *now, int32_t x, int32_t y)
{
    static const uint32_t silk[WHEEL_STOPS] = {0x0A0830, 0x3A1478, 0xA82078, 0xFF6040,
                                               0xFFC070, 0x18A0B8, 0x104890, 0x0C1850};
    const int32_t height = self->heights[y][x];
    const int32_t slope_x = self->heights[y][x + 1] - height;
    const int32_t slope_y = self->heights[y + 1][x] - height;
    const uint32_t color = color_on_wheel(silk, (uint32_t)(height + now->values[HUE]));
    const uint32_t lit = color_mix(0, color, 222 + (slope_x + slope_y) / 11);

    /* The gleam is where the slope faces a lamp above the top left corner. */
    const int32_t off_x = (slope_x - 300 - x) / 4;
    const int32_t off_y = (slope_y - 350 - y) / 4;
    const int32_t gleam = falloff(off_x * off_x + off_y * off_y, 74 + now->beat / 16);
    return color_add(lit, 0xFFE8D8, gleam * gleam / 340);
}

static void render(void *own, const moment *now, picture *out)
{
    plasma *self = own;
    fold(self, now);
    for (int32_t y = 0; y < PICTURE_HEIGHT; y++) {
        for (int32_t x = 0; x < PICTURE_WIDTH; x++)
            out->rows[y][x] = shade(self, now, x, y);
    }
    logo_draw(&self->title, amount_of(now->values[LOGO]), now->beat, out);
}

const part plasma_part = {
    .name = "plasma",
    .parameters = {{"warp", FIXED_ONE, 0, 4 * FIXED_ONE},
                   {"hue", 0, -100 * FIXED_ONE, 100 * FIXED_ONE},
                   {"logo", FIXED_ONE, 0, FIXED_ONE}},
    .size = sizeof(plasma),
    .init = init,
    .render = render,
};
