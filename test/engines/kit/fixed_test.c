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
    RUN_TEST(square_roots_round_down);
}
