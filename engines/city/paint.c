/* Blends shapes into a picture. */
#include "engines/city/paint.h"

#include "engines/city/batch.h"
#include "engines/kit/fixed.h"
#include "engines/kit/font.h"

#include <stdlib.h>

uint32_t color_light(uint32_t color, int32_t amount)
{
    return color_mix(color, amount > 0 ? 0xfffaf0 : 0x101830, (uint32_t)abs(amount));
}

/* The area lies on the surface. */
BATCH_LOOP static void blend_area(const surface *target, rectangle area, uint32_t color,
                                  uint32_t opacity)
{
    const batch kept = (batch){0} + (SOLID - opacity);
    const batch added = (batch){0} + color_scale(color, opacity);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        uint32_t *row = surface_row(target, y) + area.x;
        int32_t x = 0;
        for (; x + BATCH_SIZE <= area.width; x += BATCH_SIZE)
            batch_blend((batch *)(row + x), &kept, &added);
        for (; x < area.width; x++)
            row[x] = color_mix(row[x], color, opacity);
    }
}

typedef struct brush {
    const surface *target;
    uint32_t color, opacity;
} brush;

static void blend_span(void *user, int32_t y, int32_t left, int32_t right)
{
    const brush *held = user;
    blend_area(held->target, surface_clip(held->target, (rectangle){left, y, right - left, 1}),
               held->color, held->opacity);
}

void paint_shape(const surface *target, const shape *figure, uint32_t color, uint32_t opacity)
{
    surface_mark(target, shape_bounds(figure));
    shape_scan(figure, blend_span, &(brush){target, color, opacity});
}

void paint_glaze(const surface *target, rectangle area, uint32_t color, uint32_t opacity)
{
    blend_area(target, surface_mark(target, area), color, opacity);
}

/* The area lies on the surface. A row's last batch may overlap the one before it. */
BATCH_LOOP static void fill_area(const surface *target, rectangle area, uint32_t color)
{
    const batch colors = (batch){0} + OPAQUE(color);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        uint32_t *row = surface_row(target, y) + area.x;
        for (int32_t x = 0; x < area.width - BATCH_SIZE; x += BATCH_SIZE)
            *(batch *)(row + x) = colors;
        *(batch *)(row + area.width - BATCH_SIZE) = colors;
    }
}

void paint_box(const surface *target, rectangle area, uint32_t color)
{
    area = surface_mark(target, area);
    if (area.width >= BATCH_SIZE)
        fill_area(target, area, color);
    else
        blend_area(target, area, color, SOLID);
}

void paint_grain(const surface *target, rectangle area, uint32_t color)
{
    area = surface_mark(target, area);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        uint32_t *row = surface_row(target, y);
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const uint32_t seed = (uint32_t)(x / 2 + y / 2 * 977) * 0x9e3779b1U;
            row[x] = OPAQUE(color) + ((seed ^ seed >> 15) * 0x85ebca6bU >> 30) * 0x020202U;
        }
    }
}

/* The least distance along a row whose square reaches `square`, found from that of the last row. */
static int32_t distance_reaching(int32_t square, int32_t distance)
{
    while (distance * distance < square)
        distance++;
    while (distance > 0 && (distance - 1) * (distance - 1) >= square)
        distance--;
    return distance;
}

void paint_ring(const surface *target, int32_t x, int32_t y, int32_t radius, int32_t width,
                uint32_t color, uint32_t opacity)
{
    /* Near a rim, the difference of the squares is twice the radius for each pixel of depth. */
    const int32_t rim = 2 * radius + 1;
    const int32_t outer = radius * (radius + 1);
    const int32_t inner = width < radius ? (radius - width) * (radius - width) : -rim;
    const rectangle area = surface_mark(target, (rectangle){x - radius, y - radius, rim, rim});
    int32_t from = 0;
    int32_t to = 0;
    for (int32_t row = area.y; row < area.y + area.height; row++) {
        uint32_t *pixels = surface_row(target, row);
        const int32_t rise = (row - y) * (row - y);
        from = distance_reaching(inner + 1 - rise, from);
        to = distance_reaching(outer - rise, to);
        for (int32_t aside = from; aside < to; aside++) {
            const int32_t square = aside * aside + rise;
            const int32_t depth = clamp(outer - square, INT32_MIN, square - inner);
            const uint32_t part = depth < rim ? opacity * (uint32_t)depth / (uint32_t)rim : opacity;
            if (rectangle_contains(area, x + aside, row))
                pixels[x + aside] = color_mix(pixels[x + aside], color, part);
            if (aside > 0 && rectangle_contains(area, x - aside, row))
                pixels[x - aside] = color_mix(pixels[x - aside], color, part);
        }
    }
}

void paint_disc(const surface *target, int32_t x, int32_t y, int32_t radius, uint32_t color,
                uint32_t opacity)
{
    paint_ring(target, x, y, radius, radius, color, opacity);
}

void paint_text(const surface *target, int32_t x, int32_t y, const char *text, uint32_t color,
                int32_t scale)
{
    const int32_t width = font_width(text) * scale;
    const rectangle line = {x - width / 2, y, width, FONT_HEIGHT * scale};
    const canvas pixels = {target->pixels, target->width, target->height, CANVAS_32_BITS};
    surface_mark(target, line);
    font_draw(&pixels, line.x, line.y, text,
              &(font_style){OPAQUE(color), FONT_LEFT, .scale = scale});
}
