/* Sine and square root without floating point. */
#include "engines/kit/fixed.h"

fixed fixed_sine(uint32_t angle)
{
    /* The odd quintic with the sine's value and slope at 0 and at a quarter turn. */
    enum { LINEAR = 102944, CUBIC = 42047, QUINTIC = 4639, HALF_TURN = FIXED_ONE / 2 };

    fixed quarters = (fixed)(angle % HALF_TURN) * 4;
    fixed x = quarters > FIXED_ONE ? 2 * FIXED_ONE - quarters : quarters;
    fixed square = fixed_multiply(x, x);
    fixed bend = fixed_multiply(square, CUBIC - fixed_multiply(square, QUINTIC));
    fixed sine = clamp(fixed_multiply(x, LINEAR - bend), 0, FIXED_ONE);
    return angle % FIXED_ONE < HALF_TURN ? sine : -sine;
}

uint32_t integer_sqrt(uint64_t value)
{
    uint32_t root = 0;
    for (uint32_t bit = value > UINT32_MAX ? 1U << 31 : 1U << 15; bit; bit >>= 1) {
        uint64_t trial = root | bit;
        root |= trial * trial <= value ? bit : 0;
    }
    return root;
}

fixed fixed_sqrt(fixed value)
{
    return value > 0 ? (fixed)integer_sqrt((uint64_t)value * FIXED_ONE) : 0;
}
