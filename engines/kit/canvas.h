/* Drawing on pixels of 8 or 32 bits. Whatever falls outside the canvas is left out. */
#ifndef ENGINES_KIT_CANVAS_H
#define ENGINES_KIT_CANVAS_H

#include "engines/kit/shape.h"

#include <stddef.h>

typedef enum canvas_depth { CANVAS_8_BITS, CANVAS_32_BITS } canvas_depth;

/* A view of rows without padding, which the caller owns. A colour is the value of a pixel. */
typedef struct canvas {
    void *pixels;
    int32_t width, height;
    canvas_depth depth;
} canvas;

static inline void canvas_plot(const canvas *target, int32_t x, int32_t y, uint32_t color)
{
    if (x < 0 || x >= target->width || y < 0 || y >= target->height)
        return;
    int32_t index = y * target->width + x;
    if (target->depth == CANVAS_8_BITS)
        ((uint8_t *)target->pixels)[index] = (uint8_t)color;
    else
        ((uint32_t *)target->pixels)[index] = color;
}

void canvas_fill(const canvas *target, const shape *figure, uint32_t color);

/* Like shape_scan(), for only those pixels that lie on the canvas. */
void canvas_scan(const canvas *target, const shape *figure, span_function *span, void *user);

/* A pixel's threshold in an ordered dither, from 0 to 15. */
static inline int32_t canvas_dither(int32_t x, int32_t y)
{
    static const uint8_t thresholds[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return thresholds[(uint32_t)y % 4][(uint32_t)x % 4];
}

#endif
