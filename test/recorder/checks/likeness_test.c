/* What a likeness lets pass, and what it finds. */
#include "common/hash.h"
#include "recorder/checks/likeness.h"

#include <greatest.h>

enum { SQUARE_SIDE = 32, MOVE = 4, GREY = 0x010101, BACKGROUND = 40 };

typedef struct picture_size {
    int32_t width, height;
    uint32_t contrast; /* the least at which the manual promises to find the square's move */
} picture_size;

static const picture_size sizes[] = {
    {333, 211, 64}, {640, 480, 64}, {1280, 720, 80}, {1920, 1080, 170}};

/* Every pixel is `tint` brighter, and the square by the contrast on top of that. */
static void measure(likeness *out, picture_size size, int32_t left, int32_t top, uint32_t tint)
{
    static uint32_t pixels[1920 * 1080];
    static const exclusion_list nothing;
    for (int32_t i = 0; i < size.width * size.height; i++)
        pixels[i] = (BACKGROUND + tint) * GREY;
    for (int32_t i = 0; i < SQUARE_SIDE * SQUARE_SIDE; i++)
        pixels[(top + i / SQUARE_SIDE) * size.width + left + i % SQUARE_SIDE] +=
            size.contrast * GREY;
    likeness_measure(out, &(rp_frame){pixels, size.width, size.height, .format = RP_PIXEL_XRGB8888},
                     &nothing);
}

static bool fine_grids_agree(const likeness *recorded, const likeness *now)
{
    return likeness_agrees(now, &(pixel_check){.is_fine = true, .grid = &recorded->fine});
}

static bool coarse_grids_agree(const likeness *recorded, const likeness *now)
{
    return likeness_agrees(now, &(pixel_check){.grid = &recorded->coarse});
}

TEST the_move_is_found(picture_size size, int32_t left, int32_t top)
{
    static likeness recorded, now;
    measure(&recorded, size, left, top, 0);
    measure(&now, size, left + MOVE, top, 0);
    ASSERT_FALSE(fine_grids_agree(&recorded, &now));
    measure(&now, size, left, top + MOVE, 0);
    ASSERT_FALSE(fine_grids_agree(&recorded, &now));
    PASS();
}

/* The first place is the worst: the edges of 32-pixel tiles halve both the square and its move. */
TEST a_square_that_moves_by_four_pixels_is_found_wherever_it_is(void)
{
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const uint64_t columns = (uint64_t)(sizes[i].width - SQUARE_SIDE - MOVE);
        const uint64_t rows = (uint64_t)(sizes[i].height - SQUARE_SIDE - MOVE);
        CHECK_CALL(the_move_is_found(sizes[i], 30, 15));
        for (uint64_t seed = 0; seed < 12; seed++)
            CHECK_CALL(the_move_is_found(sizes[i], (int32_t)(hash_pair(seed, 0) % columns),
                                         (int32_t)(hash_pair(seed, 1) % rows)));
    }
    PASS();
}

TEST rounding_passes_and_a_tint_does_not(void)
{
    static likeness recorded, now;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        measure(&recorded, sizes[i], 5, 5, 0);
        measure(&now, sizes[i], 5, 5, 4);
        ASSERT(fine_grids_agree(&recorded, &now) && coarse_grids_agree(&recorded, &now));
        measure(&now, sizes[i], 5, 5, 5);
        ASSERT_FALSE(coarse_grids_agree(&recorded, &now));
        measure(&now, sizes[i], 5, 5, 7);
        ASSERT_FALSE(fine_grids_agree(&recorded, &now));
    }
    PASS();
}

SUITE(likenesses)
{
    RUN_TEST(a_square_that_moves_by_four_pixels_is_found_wherever_it_is);
    RUN_TEST(rounding_passes_and_a_tint_does_not);
}
