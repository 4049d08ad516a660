/* Pixels of 32 bits to paint on, and the list of where they have been painted. */
#ifndef ENGINES_CITY_SURFACE_H
#define ENGINES_CITY_SURFACE_H

#include "engines/kit/canvas.h"

enum { MAX_DIRTY_AREAS = 128 };

/* Rectangles that together hold every pixel that was painted. They may overlap. */
typedef struct dirty_list {
    size_t count;
    rectangle areas[MAX_DIRTY_AREAS];
} dirty_list;

/* A view of rows without padding, which the caller owns. Every pixel is opaque. */
typedef struct surface {
    uint32_t *pixels;
    int32_t width, height;
    dirty_list *dirty; /* or NULL, where nobody needs to know */
} surface;

/* Announces that an area will be painted, and returns the part of it that is on the surface. */
rectangle surface_mark(const surface *target, rectangle area);

static inline rectangle surface_clip(const surface *target, rectangle area)
{
    return rectangle_intersection(area, (rectangle){0, 0, target->width, target->height});
}

static inline uint32_t *surface_row(const surface *target, int32_t y)
{
    return target->pixels + (ptrdiff_t)y * target->width;
}

#endif
