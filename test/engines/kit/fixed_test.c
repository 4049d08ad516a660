/* Fixed-point arithmetic. */
#include "engines/kit/fixed.h"

#include <greatest.h>
#include <math.h>

TEST products_and_quotients_round_toward_zero(void)
{
    ASSERT_EQ(3, fixed_multiply(FIXED_ONE / 2, 7));
    ASSERT_EQ(-3, fixed_multiply(FIXED_ONE / 2, -7));
    ASSERT_EQ(30000 * FIXED_ONE, fixed_multiply(150 * FIXED_ONE, 200 * FIXED_ONE));
    ASSERT_EQ(-21845, fixed_divide(-1, 3));
    PASS();
}

TEST the_sine_is_within_its_stated_error_at_every_angle(void)
{
    for (uint32_t angle = 0; angle < 2 * FIXED_ONE; angle++) {
        double exact = sin(2 * M_PI * angle / FIXED_ONE);
        ASSERT(fabs(exact - (double)fixed_sine(angle) / FIXED_ONE) < 0.0005);
    }
    ASSERT_EQ(FIXED_ONE, fixed_sine(FIXED_ONE / 4));
    ASSERT_EQ(0, fixed_sine(FIXED_ONE / 2));
    PASS();
}

/* Recordings depend on every bit of it. */
TEST the_sine_is_its_quintic_with_each_product_rounded_toward_zero(void)
{
    for (fixed x = 0; x <= FIXED_ONE; x += 4) {
        const fixed square = fixed_multiply(x, x);
        const fixed bend = fixed_multiply(square, 42047 - fixed_multiply(square, 4639));
        const fixed sine = clamp(fixed_multiply(x, 102944 - bend), 0, FIXED_ONE);
        const uint32_t angle = (uint32_t)x / 4;
        ASSERT_EQ(sine, fixed_sine(angle));
        ASSERT_EQ(sine, fixed_sine(FIXED_ONE / 2 - angle));
        ASSERT_EQ(-sine, fixed_sine(FIXED_ONE / 2 + angle));
        ASSERT_EQ(-sine, fixed_sine(FIXED_ONE - angle));
    }
    PASS();
}

TEST square_roots_round_down(void)
{
    for (uint64_t root = 1; root <= UINT32_MAX; root += root / 7 + 1) {
        ASSERT_EQ(root, integer_sqrt(root * root));
        ASSERT_EQ(root - 1, integer_sqrt(root * root - 1));
    }
    ASSERT_EQ(UINT32_MAX, integer_sqrt(UINT64_MAX));
    ASSERT_EQ(3 * FIXED_ONE / 2, fixed_sqrt(9 * FIXED_ONE / 4));
    ASSERT_EQ(0, fixed_sqrt(-FIXED_ONE));
    PASS();
}

SUITE(fixed_suite)
{
    RUN_TEST(products_and_quotients_round_toward_zero);
    RUN_TEST(the_sine_is_within_its_stated_error_at_every_angle);
    RUN_TEST(the_sine_is_its_quintic_with_each_product_rounded_toward_zero);
    RUN_TEST(square_roots_round_down);
}
