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
static inline fixed fixed_sine(uint32_t angle)
{
    /* The odd quintic with the sine's value and slope at 0 and at a quarter turn. */
    enum { LINEAR = 102944, CUBIC = 42047, QUINTIC = 4639, HALF_TURN = FIXED_ONE / 2 };

    /* No term is negative, so a shift rounds as fixed_multiply() does, in fewer steps. */
    const uint64_t quarters = (uint64_t)(angle % HALF_TURN) * 4;
    const uint64_t x = quarters > FIXED_ONE ? UINT64_C(2) * FIXED_ONE - quarters : quarters;
    const uint64_t square = x * x >> FIXED_BITS;
    const uint64_t bend = square * (CUBIC - (square * QUINTIC >> FIXED_BITS)) >> FIXED_BITS;
    const fixed sine = clamp((fixed)(x * (LINEAR - bend) >> FIXED_BITS), 0, FIXED_ONE);
    return angle % FIXED_ONE < HALF_TURN ? sine : -sine;
}

/* Square roots, rounded down. That of a negative number is 0. */
fixed fixed_sqrt(fixed value);
uint32_t integer_sqrt(uint64_t value);

#endif
