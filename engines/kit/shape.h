/* Shapes as data, and how to cut them into rows of pixels. */
#ifndef ENGINES_KIT_SHAPE_H
#define ENGINES_KIT_SHAPE_H

#include "engines/kit/fixed.h"

#include <stdbool.h>
#include <stdint.h>

enum { SHAPE_MAX_POINTS = 12 };

typedef enum shape_kind { SHAPE_BOX, SHAPE_OVAL, SHAPE_LINE, SHAPE_POLYGON } shape_kind;

typedef struct shape {
    shape_kind kind;
    int32_t count;
    int32_t at[2 * SHAPE_MAX_POINTS];
} shape;

/* Initializers of a shape. An oval is given by its centre and radii, and a line includes both of
 * its ends. A polygon is a list of x, y; like a box, it leaves out its right and bottom edges. */
/* clang-format off */
#define BOX(x, y, width, height) {SHAPE_BOX, 4, {x, y, width, height}}
#define OVAL(x, y, radius_x, radius_y) {SHAPE_OVAL, 4, {x, y, radius_x, radius_y}}
#define LINE(x0, y0, x1, y1) {SHAPE_LINE, 4, {x0, y0, x1, y1}}
#define POLYGON(...) \
    {SHAPE_POLYGON, sizeof((int32_t[]){__VA_ARGS__}) / sizeof(int32_t), {__VA_ARGS__}}
/* clang-format on */

typedef struct rectangle {
    int32_t x, y, width, height;
} rectangle;

static inline bool rectangle_contains(rectangle area, int32_t x, int32_t y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static inline rectangle rectangle_moved(rectangle area, int32_t x, int32_t y)
{
    return (rectangle){area.x + x, area.y + y, area.width, area.height};
}

/* What two rectangles share; all zero if that is nothing. */
static inline rectangle rectangle_intersection(rectangle a, rectangle b)
{
    const int32_t left = clamp(a.x, b.x, INT32_MAX);
    const int32_t top = clamp(a.y, b.y, INT32_MAX);
    const int32_t width = clamp(a.x + a.width, INT32_MIN, b.x + b.width) - left;
    const int32_t height = clamp(a.y + a.height, INT32_MIN, b.y + b.height) - top;
    return width > 0 && height > 0 ? (rectangle){left, top, width, height} : (rectangle){0};
}

/* Receives the pixels of row `y` from `left` up to, but without, `right`. Nothing is clipped. */
typedef void span_function(void *user, int32_t y, int32_t left, int32_t right);

/* The smallest rectangle around a shape. */
rectangle shape_bounds(const shape *figure);

/* Hands each pixel of a shape to `span` once, from the top down. */
void shape_scan(const shape *figure, span_function *span, void *user);

#endif
