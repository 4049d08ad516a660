/* The encoding of pixel checks. */
#include "common/hash.h"
#include "recorder/format/pixel_block.h"

#include <greatest.h>

enum { FIRST = 1000, CHECK_COUNT = 40, LONGEST_GAP = 3 };

/* Check `number` of a seeded series, in which libraries and shapes change now and then. */
static pixel_check make_check(uint64_t seed, uint64_t number, colour_grid *grid)
{
    static const char *const libraries[] = {"SDL 2.26.5", "Mesa 22.3.6 with SDL 2.26.5", ""};
    const uint64_t drawn = hash_pair(seed, number);
    const uint64_t shape = hash_pair(seed, number / 5);
    grid->width = (int32_t)(1 + shape % RP_MAX_FRAME_SIDE);
    grid->height = (int32_t)(1 + (shape >> 12) % RP_MAX_FRAME_SIDE);
    grid->columns = (int32_t)(1 + (shape >> 24) % MAX_GRID_SIDE);
    grid->rows = (int32_t)(1 + (shape >> 32) % 4);
    for (size_t i = 0; i < grid_size(grid); i++)
        grid->means[i] = (uint8_t)hash_pair(drawn, i);
    return (pixel_check){FIRST + number * LONGEST_GAP + drawn % LONGEST_GAP, drawn,
                         libraries[(shape >> 40) % 3], (drawn >> 8) % 2, grid};
}

static void encode_series(uint64_t seed, uint64_t count, buffer *out)
{
    static pixel_history history;
    static colour_grid grid;
    pixel_history_start(&history, FIRST);
    for (uint64_t number = 0; number < count; number++) {
        const pixel_check check = make_check(seed, number, &grid);
        pixel_check_encode(&history, &check, out);
    }
}

TEST the_series_comes_back(uint64_t seed)
{
    static pixel_history history;
    static colour_grid grid;
    buffer payload = {0};
    encode_series(seed, CHECK_COUNT, &payload);
    cursor in = cursor_over(buffer_bytes(&payload));
    pixel_check found;
    pixel_history_start(&history, FIRST);
    for (uint64_t number = 0; number < CHECK_COUNT; number++) {
        const pixel_check expected = make_check(seed, number, &grid);
        ASSERT(pixel_check_decode(&history, &in, &found));
        ASSERT_EQ(expected.iteration, found.iteration);
        ASSERT_EQ(expected.hash, found.hash);
        ASSERT_EQ(expected.is_fine, found.is_fine);
        ASSERT_STR_EQ(expected.libraries, found.libraries);
        ASSERT(grids_have_one_shape(&grid, found.grid));
        ASSERT_MEM_EQ(grid.means, found.grid->means, grid_size(&grid));
    }
    ASSERT_FALSE(pixel_check_decode(&history, &in, &found));
    ASSERT_FALSE(in.failed);
    buffer_clear(&payload);
    PASS();
}

TEST checks_come_back_as_they_went_in(void)
{
    for (uint64_t seed = 0; seed < 10; seed++)
        CHECK_CALL(the_series_comes_back(seed));
    PASS();
}

TEST a_check_that_is_cut_short_or_lies_past_its_block_is_malformed(void)
{
    buffer payload = {0};
    encode_series(1, 1, &payload);
    const uint64_t end = FIRST + LONGEST_GAP;
    ASSERT_EQ(1, pixel_block_count(buffer_bytes(&payload), FIRST, end));
    ASSERT_EQ(0, pixel_block_count(buffer_bytes(&payload), FIRST, FIRST));
    for (size_t size = 0; size < payload.size; size++)
        ASSERT_EQ(0, pixel_block_count((rp_bytes){payload.data, size}, FIRST, end));
    buffer_clear(&payload);
    PASS();
}

TEST a_grid_needs_a_shape_within_the_limit(void)
{
    static const uint8_t sound[] = {0, 4, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 1, 1, 7, 7, 7};
    static const uint8_t shapeless[] = {0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 7, 7, 7};
    static const uint8_t too_wide[15 + 129 * COLOUR_COUNT] = {0, 4, [10] = 9, 9, 0x81, 1, 1};
    ASSERT_EQ(1, pixel_block_count((rp_bytes){sound, sizeof sound}, 0, 1));
    ASSERT_EQ(0, pixel_block_count((rp_bytes){shapeless, sizeof shapeless}, 0, 1));
    ASSERT_EQ(0, pixel_block_count((rp_bytes){too_wide, sizeof too_wide}, 0, 1));
    PASS();
}

SUITE(pixel_blocks)
{
    RUN_TEST(checks_come_back_as_they_went_in);
    RUN_TEST(a_check_that_is_cut_short_or_lies_past_its_block_is_malformed);
    RUN_TEST(a_grid_needs_a_shape_within_the_limit);
}
