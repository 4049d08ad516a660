/* Fixed-point arithmetic, which gives the same result with every compiler and processor. */
#ifndef ENGINES_KIT_FIXED_H
#define ENGINES_KIT_FIXED_H

#include <stdint.h>

/* 16 bits of whole number and 16 of fraction. */
typedef int32_t fixed;
enum { FIXED_BITS = 16, FIXED_ONE = 1 << FIXED_BITS };

/* The product, rounded toward zero. With a whole number for one factor, it is a whole number. */
static inline fixed fixed_multiply(fixed a, fixed b)
{
    return (fixed)((int64_t)a * b / FIXED_ONE);
}

/* The quotient of two fixed-point numbers, or of two whole ones. The divisor is not 0. */
static inline fixed fixed_divide(fixed dividend, fixed divisor)
{
    return (fixed)((int64_t)dividend * FIXED_ONE / divisor);
}

static inline int32_t clamp(int32_t value, int32_t low, int32_t high)
{
    if (value < low)
        return low;
    return value > high ? high : value;
}

/* The sine, to within 0.0005, of an angle in which FIXED_ONE is a whole turn. */
fixed fixed_sine(uint32_t angle);

/* Square roots, rounded down. That of a negative number is 0. */
fixed fixed_sqrt(fixed value);
uint32_t integer_sqrt(uint64_t value);

#endif
