/* Shapes on a canvas, at both depths. */
#include "engines/kit/canvas.h"

#include <greatest.h>

enum { SIDE = 5 };

/* `expected` has a word for each row. */
TEST fills(shape figure, const char *expected)
{
    const uint32_t color = 0xFF102030;
    uint8_t bytes[SIDE * SIDE] = {0};
    uint32_t words[SIDE * SIDE] = {0};
    canvas_fill(&(canvas){bytes, SIDE, SIDE, CANVAS_8_BITS}, &figure, color);
    canvas_fill(&(canvas){words, SIDE, SIDE, CANVAS_32_BITS}, &figure, color);

    char found[] = "..... ..... ..... ..... .....";
    for (size_t i = 0; i < sizeof bytes; i++) {
        ASSERT_EQ(bytes[i] ? color : 0, words[i]);
        found[i + i / SIDE] = bytes[i] == (uint8_t)color ? '#' : '.';
    }
    ASSERT_STR_EQ(expected, found);
    PASS();
}

TEST a_box_has_its_width_and_height(void)
{
    CHECK_CALL(fills((shape)BOX(1, 2, 3, 2), "..... ..... .###. .###. ....."));
    CHECK_CALL(fills((shape)BOX(3, 3, -2, 1), "..... ..... ..... ..... ....."));
    PASS();
}

TEST an_oval_is_symmetric_about_its_centre(void)
{
    CHECK_CALL(fills((shape)OVAL(2, 2, 2, 2), ".###. ##### ##### ##### .###."));
    CHECK_CALL(fills((shape)OVAL(2, 2, 0, 0), "..... ..... ..#.. ..... ....."));
    PASS();
}

TEST a_line_includes_both_ends_in_any_direction(void)
{
    CHECK_CALL(fills((shape)LINE(0, 0, 4, 4), "#.... .#... ..#.. ...#. ....#"));
    CHECK_CALL(fills((shape)LINE(3, 1, 0, 2), "..... ..##. ##... ..... ....."));
    CHECK_CALL(fills((shape)LINE(1, 3, 2, 0), "..#.. ..#.. .#... .#... ....."));
    PASS();
}

TEST a_polygon_may_be_concave(void)
{
    shape cup = POLYGON(0, 0, 1, 0, 1, 3, 4, 3, 4, 0, 5, 0, 5, 4, 0, 4);
    CHECK_CALL(fills(cup, "#...# #...# #...# ##### ....."));
    PASS();
}

TEST what_lies_outside_the_canvas_is_left_out(void)
{
    CHECK_CALL(fills((shape)BOX(-9, -9, 11, 10), "##... ..... ..... ..... ....."));
    CHECK_CALL(fills((shape)BOX(4, 3, 99, 99), "..... ..... ..... ....# ....#"));
    CHECK_CALL(fills((shape)OVAL(-20, 2, 5, 5), "..... ..... ..... ..... ....."));
    PASS();
}

TEST a_dither_has_each_threshold_once_in_any_four_by_four_pixels(void)
{
    uint32_t seen = 0;
    for (int32_t i = 0; i < 16; i++)
        seen |= 1U << canvas_dither(i % 4 - 1, i / 4 + 6);
    ASSERT_EQ(0xFFFF, seen);
    PASS();
}

SUITE(canvas_suite)
{
    RUN_TEST(a_box_has_its_width_and_height);
    RUN_TEST(an_oval_is_symmetric_about_its_centre);
    RUN_TEST(a_line_includes_both_ends_in_any_direction);
    RUN_TEST(a_polygon_may_be_concave);
    RUN_TEST(what_lies_outside_the_canvas_is_left_out);
    RUN_TEST(a_dither_has_each_threshold_once_in_any_four_by_four_pixels);
}
