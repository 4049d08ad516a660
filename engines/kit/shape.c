/* Cuts boxes, ovals, lines and polygons into spans. */
#include "engines/kit/shape.h"

#include "engines/kit/fixed.h"

#include <stdlib.h>

static rectangle bounds_of_points(const shape *figure)
{
    int32_t low[2] = {INT32_MAX, INT32_MAX};
    int32_t high[2] = {INT32_MIN, INT32_MIN};
    for (int32_t i = 0; i < figure->count; i++) {
        low[i % 2] = clamp(low[i % 2], INT32_MIN, figure->at[i]);
        high[i % 2] = clamp(high[i % 2], figure->at[i], INT32_MAX);
    }
    int32_t last = figure->kind == SHAPE_LINE;
    return (rectangle){low[0], low[1], high[0] - low[0] + last, high[1] - low[1] + last};
}

rectangle shape_bounds(const shape *figure)
{
    const int32_t *at = figure->at;
    if (figure->kind == SHAPE_BOX)
        return (rectangle){at[0], at[1], at[2], at[3]};
    if (figure->kind == SHAPE_OVAL)
        return (rectangle){at[0] - at[2], at[1] - at[3], 2 * at[2] + 1, 2 * at[3] + 1};
    return bounds_of_points(figure);
}

/* Each of these finds where one row enters and leaves a shape, and returns how many edges it put
 * in `edges`, from left to right. */
typedef int32_t row_function(const shape *figure, rectangle bounds, int32_t y, int32_t *edges);

static int32_t box_row(const shape *figure, rectangle bounds, int32_t y, int32_t *edges)
{
    (void)figure;
    (void)y;
    edges[0] = bounds.x;
    edges[1] = bounds.x + bounds.width;
    return 2;
}

static int32_t oval_row(const shape *figure, rectangle bounds, int32_t y, int32_t *edges)
{
    fixed rise = fixed_divide(2 * (y - figure->at[1]), bounds.height);
    fixed run = fixed_sqrt(FIXED_ONE - fixed_multiply(rise, rise));
    int32_t reach = fixed_multiply(bounds.width, run) / 2;
    edges[0] = figure->at[0] - reach;
    edges[1] = figure->at[0] + reach + 1;
    return 2;
}

static int32_t line_row(const shape *figure, rectangle bounds, int32_t y, int32_t *edges)
{
    const int32_t *at = figure->at;
    int32_t row = abs(y - at[1]);
    int32_t from = row * bounds.width / bounds.height;
    int32_t to = clamp((row + 1) * bounds.width / bounds.height, from + 1, bounds.width);
    edges[0] = at[0] <= at[2] ? at[0] + from : at[0] + 1 - to;
    edges[1] = edges[0] + to - from;
    return 2;
}

static int32_t polygon_row(const shape *figure, rectangle bounds, int32_t y, int32_t *edges)
{
    int32_t count = 0;
    for (int32_t i = 0; i < figure->count; i += 2) {
        const int32_t *a = &figure->at[i];
        const int32_t *b = &figure->at[(i + 2) % figure->count];
        if ((a[1] <= y) == (b[1] <= y))
            continue;
        /* Counted from the left bound, so that halves round one way wherever the shape lies. */
        fixed along = fixed_divide(2 * (y - a[1]) + 1, 2 * (b[1] - a[1]));
        fixed offset = (a[0] - bounds.x) * FIXED_ONE + (b[0] - a[0]) * along;
        int32_t x = bounds.x + (offset + FIXED_ONE / 2) / FIXED_ONE;
        int32_t place = count++;
        for (; place > 0 && edges[place - 1] > x; place--)
            edges[place] = edges[place - 1];
        edges[place] = x;
    }
    return count;
}

void shape_scan(const shape *figure, span_function *span, void *user)
{
    static row_function *const rows[] = {
        [SHAPE_BOX] = box_row,
        [SHAPE_OVAL] = oval_row,
        [SHAPE_LINE] = line_row,
        [SHAPE_POLYGON] = polygon_row,
    };
    rectangle bounds = shape_bounds(figure);
    for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++) {
        int32_t edges[SHAPE_MAX_POINTS];
        int32_t count = rows[figure->kind](figure, bounds, y, edges);
        for (int32_t i = 0; i + 1 < count; i += 2) {
            if (edges[i] < edges[i + 1])
                span(user, y, edges[i], edges[i + 1]);
        }
    }
}
