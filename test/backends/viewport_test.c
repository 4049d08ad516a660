/* The picture's place in the window, and the mouse's place in the picture. */
#include "backends/sdl/viewport.h"

#include <greatest.h>

static const extent game = {320, 200};

static viewport in_window(int32_t width, int32_t height)
{
    return viewport_fit(game, (extent){width, height}, (extent){width, height});
}

TEST the_picture_keeps_its_shape_between_bars(void)
{
    const viewport wide = in_window(1000, 400);
    ASSERT_EQ(180, wide.x.start_pixels);
    ASSERT_EQ(640, wide.x.length_pixels);
    ASSERT_EQ(400, wide.y.length_pixels);
    const viewport tall = in_window(640, 1000);
    ASSERT_EQ(300, tall.y.start_pixels);
    ASSERT_EQ(400, tall.y.length_pixels);
    PASS();
}

TEST each_point_maps_to_the_pixel_under_it_or_the_nearest(void)
{
    const viewport view = in_window(1000, 600);
    for (int32_t point = 20; point < 980; point++)
        ASSERT_EQ_FMT((point - 20) / 3, viewport_position(&view.x, point), "%d");
    ASSERT_EQ(0, viewport_position(&view.x, 19));
    ASSERT_EQ(0, viewport_position(&view.x, INT32_MIN));
    ASSERT_EQ(319, viewport_position(&view.x, 980));
    ASSERT_EQ(199, viewport_position(&view.y, INT32_MAX));
    PASS();
}

TEST a_dense_screen_maps_as_a_plain_one(void)
{
    const viewport plain = in_window(1000, 400);
    const viewport dense = viewport_fit(game, (extent){1000, 400}, (extent){2000, 800});
    ASSERT_EQ(1280, dense.x.length_pixels);
    for (int32_t point = 0; point < 1000; point++)
        ASSERT_EQ(viewport_position(&plain.x, point), viewport_position(&dense.x, point));
    int64_t remainder = 0;
    ASSERT_EQ(5, viewport_motion(&dense.x, 10, &remainder));
    PASS();
}

TEST slow_motion_loses_no_fractions(void)
{
    const viewport view = in_window(700, 700);
    int64_t remainder = 0;
    int32_t moved = 0;
    for (int i = 0; i < 700; i++)
        moved += viewport_motion(&view.x, 1, &remainder);
    ASSERT_EQ_FMT(320, moved, "%d");
    for (int i = 0; i < 700; i++)
        moved += viewport_motion(&view.x, -1, &remainder);
    ASSERT_EQ_FMT(0, moved, "%d");
    PASS();
}

TEST an_empty_window_or_picture_still_maps(void)
{
    const viewport view = viewport_fit((extent){0, 0}, (extent){0, 0}, (extent){0, 0});
    ASSERT_EQ(0, viewport_position(&view.x, 5));
    const viewport sliver = in_window(1, 900);
    ASSERT_EQ(199, viewport_position(&sliver.y, 899));
    PASS();
}

TEST a_new_window_is_a_whole_multiple_that_fits(void)
{
    const extent desktop = {1920, 1080};
    ASSERT_EQ(1280, viewport_first_size(game, desktop).width);
    ASSERT_EQ(800, viewport_first_size(game, desktop).height);
    ASSERT_EQ(1000, viewport_first_size((extent){1000, 1000}, desktop).height);
    ASSERT_EQ(918, viewport_first_size((extent){4096, 4096}, desktop).width);
    PASS();
}

SUITE(viewport_geometry)
{
    RUN_TEST(the_picture_keeps_its_shape_between_bars);
    RUN_TEST(each_point_maps_to_the_pixel_under_it_or_the_nearest);
    RUN_TEST(a_dense_screen_maps_as_a_plain_one);
    RUN_TEST(slow_motion_loses_no_fractions);
    RUN_TEST(an_empty_window_or_picture_still_maps);
    RUN_TEST(a_new_window_is_a_whole_multiple_that_fits);
}
