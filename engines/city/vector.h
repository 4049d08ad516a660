/* Places and directions in fixed point. x runs east and y south, in pixels. */
#ifndef ENGINES_CITY_VECTOR_H
#define ENGINES_CITY_VECTOR_H

#include "engines/kit/fixed.h"

#include <stdbool.h>
#include <stdlib.h>

#define WHOLE(number) ((number)*FIXED_ONE)
#define PERCENT(number) ((number)*FIXED_ONE / 100)

/* A heading runs clockwise from east. */
enum { FULL_TURN = FIXED_ONE, QUARTER_TURN = FULL_TURN / 4 };

typedef struct vector {
    fixed x, y;
} vector;

/* Rounded down, so that no pixel is twice as wide as the others. */
static inline int32_t pixel_of(fixed value)
{
    return value >> FIXED_BITS;
}

static inline vector vector_add(vector a, vector b)
{
    return (vector){a.x + b.x, a.y + b.y};
}

static inline vector vector_between(vector from, vector to)
{
    return (vector){to.x - from.x, to.y - from.y};
}

static inline vector vector_scale(vector a, fixed factor)
{
    return (vector){fixed_multiply(a.x, factor), fixed_multiply(a.y, factor)};
}

static inline vector vector_along(vector from, vector direction, fixed distance)
{
    return vector_add(from, vector_scale(direction, distance));
}

static inline vector vector_clamp(vector a, fixed low, fixed high)
{
    return (vector){clamp(a.x, low, high), clamp(a.y, low, high)};
}

static inline vector vector_right_of(vector a)
{
    return (vector){-a.y, a.x};
}

static inline fixed vector_dot(vector a, vector b)
{
    return fixed_multiply(a.x, b.x) + fixed_multiply(a.y, b.y);
}

static inline bool vector_is_within(vector a, fixed length)
{
    return (int64_t)a.x * a.x + (int64_t)a.y * a.y < (int64_t)length * length;
}

static inline fixed vector_length(vector a)
{
    return (fixed)integer_sqrt((uint64_t)((int64_t)a.x * a.x + (int64_t)a.y * a.y));
}

/* To within 7%, without a square root: good enough for making up one's mind. */
static inline fixed vector_rough_length(vector a)
{
    const fixed wide = abs(a.x);
    const fixed high = abs(a.y);
    return wide > high ? wide + high / 8 * 3 : high + wide / 8 * 3;
}

/* The direction of a vector of that length; east for none. */
static inline vector vector_unit(vector a, fixed length)
{
    if (length == 0)
        return (vector){FIXED_ONE, 0};
    return (vector){fixed_divide(a.x, length), fixed_divide(a.y, length)};
}

static inline vector vector_of_heading(int32_t heading)
{
    return (vector){fixed_sine((uint32_t)heading + QUARTER_TURN), fixed_sine((uint32_t)heading)};
}

#endif
