/* Blends shapes into a picture. */
#include "engines/city/paint.h"

#include "engines/kit/fixed.h"

#include <stdlib.h>

uint32_t color_light(uint32_t color, int32_t amount)
{
    return color_mix(color, amount > 0 ? 0xfffaf0 : 0x101830, (uint32_t)abs(amount));
}

static uint32_t *row_of(const canvas *target, int32_t y)
{
    return (uint32_t *)target->pixels + (ptrdiff_t)y * target->width;
}

typedef struct brush {
    const canvas *target;
    uint32_t color, opacity;
} brush;

static void blend_span(void *user, int32_t y, int32_t left, int32_t right)
{
    enum { BATCH = 8 }; /* a fixed count lets the compiler use vector instructions */
    const brush held = *(const brush *)user;
    const uint32_t added = color_scale(held.color, held.opacity);
    uint32_t *pixel = row_of(held.target, y) + left;
    for (; left + BATCH <= right; left += BATCH, pixel += BATCH) {
        for (int32_t i = 0; i < BATCH; i++)
            pixel[i] = OPAQUE(color_scale(pixel[i], SOLID - held.opacity) + added);
    }
    for (; left < right; left++, pixel++)
        *pixel = OPAQUE(color_scale(*pixel, SOLID - held.opacity) + added);
}

void paint_shape(const canvas *target, const shape *figure, uint32_t color, uint32_t opacity)
{
    canvas_scan(target, figure, blend_span, &(brush){target, color, opacity});
}

void paint_glaze(const canvas *target, rectangle area, uint32_t color, uint32_t opacity)
{
    paint_shape(target, &(shape)BOX(area.x, area.y, area.width, area.height), color, opacity);
}

void paint_box(const canvas *target, rectangle area, uint32_t color)
{
    canvas_fill(target, &(shape)BOX(area.x, area.y, area.width, area.height), OPAQUE(color));
}

static void grain_span(void *user, int32_t y, int32_t left, int32_t right)
{
    const brush held = *(const brush *)user;
    uint32_t *row = row_of(held.target, y);
    for (int32_t x = left; x < right; x++) {
        const uint32_t seed = (uint32_t)(x / 2 + y / 2 * 977) * 0x9e3779b1U;
        row[x] = held.color + ((seed ^ seed >> 15) * 0x85ebca6bU >> 30) * 0x020202U;
    }
}

void paint_grain(const canvas *target, rectangle area, uint32_t color)
{
    canvas_scan(target, &(shape)BOX(area.x, area.y, area.width, area.height), grain_span,
                &(brush){target, OPAQUE(color), SOLID});
}

void paint_ring(const canvas *target, int32_t x, int32_t y, int32_t radius, int32_t width,
                uint32_t color, uint32_t opacity)
{
    /* Near a rim, the difference of the squares is twice the radius for each pixel of depth. */
    const int32_t rim = 2 * radius + 1;
    const int32_t outer = radius * (radius + 1);
    const int32_t inner = width < radius ? (radius - width) * (radius - width) : -rim;
    const int32_t right = clamp(x + radius + 1, 0, target->width);
    const int32_t bottom = clamp(y + radius + 1, 0, target->height);
    for (int32_t row = clamp(y - radius, 0, bottom); row < bottom; row++) {
        uint32_t *pixels = row_of(target, row);
        for (int32_t column = clamp(x - radius, 0, right); column < right; column++) {
            const int32_t square = (column - x) * (column - x) + (row - y) * (row - y);
            const int32_t depth = clamp(outer - square, INT32_MIN, square - inner);
            if (depth >= rim)
                pixels[column] = color_mix(pixels[column], color, opacity);
            else if (depth > 0)
                pixels[column] =
                    color_mix(pixels[column], color, opacity * (uint32_t)depth / (uint32_t)rim);
        }
    }
}

void paint_disc(const canvas *target, int32_t x, int32_t y, int32_t radius, uint32_t color,
                uint32_t opacity)
{
    paint_ring(target, x, y, radius, radius, color, opacity);
}
