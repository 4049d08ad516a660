/* Translucent and smooth-edged drawing on a surface. */
#ifndef ENGINES_CITY_PAINT_H
#define ENGINES_CITY_PAINT_H

#include "engines/city/surface.h"

#define OPAQUE(rgb) (UINT32_C(0xff000000) | (rgb))

enum { SOLID = 256 }; /* an opacity runs from 0 to this */

/* Every channel times `part` / SOLID. */
static inline uint32_t color_scale(uint32_t color, uint32_t part)
{
    const uint32_t even = (color & 0x00ff00ffU) * part >> 8 & 0x00ff00ffU;
    return even | ((color >> 8 & 0x00ff00ffU) * part & 0xff00ff00U);
}

static inline uint32_t color_mix(uint32_t below, uint32_t above, uint32_t opacity)
{
    return OPAQUE(color_scale(below, SOLID - opacity) + color_scale(above, opacity));
}

/* Toward white for a positive amount, and toward the blue of shadows for a negative one. */
uint32_t color_light(uint32_t color, int32_t amount);

void paint_shape(const surface *target, const shape *figure, uint32_t color, uint32_t opacity);
void paint_box(const surface *target, rectangle area, uint32_t color);
void paint_glaze(const surface *target, rectangle area, uint32_t color, uint32_t opacity);

/* A box with the grain of asphalt, grass or gravel. No channel of the colour is above 0xf8. */
void paint_grain(const surface *target, rectangle area, uint32_t color);

void paint_ring(const surface *target, int32_t x, int32_t y, int32_t radius, int32_t width,
                uint32_t color, uint32_t opacity);
void paint_disc(const surface *target, int32_t x, int32_t y, int32_t radius, uint32_t color,
                uint32_t opacity);

/* One line, with its middle at `x` and its top at `y`. */
void paint_text(const surface *target, int32_t x, int32_t y, const char *text, uint32_t color,
                int32_t scale);

static inline rectangle rectangle_inset(rectangle area, int32_t margin)
{
    return (rectangle){area.x + margin, area.y + margin, area.width - 2 * margin,
                       area.height - 2 * margin};
}

#endif
