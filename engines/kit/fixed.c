/* Square roots without floating point. */
#include "engines/kit/fixed.h"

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
