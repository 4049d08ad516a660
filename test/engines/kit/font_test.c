/* The font's glyphs, and text made of them. */
#include "engines/kit/font.h"

#include <greatest.h>
#include <string.h>

enum { SNOWMAN = 0x2603, PAGE_WIDTH = 64, PAGE_HEIGHT = 2 * FONT_HEIGHT };

typedef struct page {
    uint32_t pixels[PAGE_HEIGHT][PAGE_WIDTH];
} page;

static page written(int32_t x, const char *text, font_style style)
{
    page result = {0};
    style.color = 1;
    font_draw(&(canvas){result.pixels, PAGE_WIDTH, PAGE_HEIGHT, CANVAS_32_BITS}, x, 0, text,
              &style);
    return result;
}

static bool look_alike(page a, page b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static bool is_in_font(uint32_t character)
{
    return (character >= ' ' && character <= '~') || (character >= 0xC0 && character <= 0xFF);
}

TEST ascii_and_the_letters_of_latin_1_each_have_a_glyph_of_their_own(void)
{
    for (uint32_t a = 0; a <= 0xFF; a++) {
        glyph first = glyph_of(a);
        for (uint32_t b = 0; is_in_font(a) && b < a; b++) {
            glyph second = glyph_of(is_in_font(b) ? b : SNOWMAN);
            ASSERT(memcmp(&first, &second, sizeof first) != 0);
        }
        for (size_t row = 0; row < GLYPH_ROWS; row++)
            ASSERT_EQ(0, first.rows[row] >> glyph_width(a));
    }
    PASS();
}

TEST descenders_reach_below_the_other_letters(void)
{
    for (uint32_t letter = 'a'; letter <= 'z'; letter++)
        ASSERT_EQ(strchr("gjpqy", (int)letter) != NULL, glyph_of(letter).rows[GLYPH_ROWS - 1] != 0);
    PASS();
}

TEST an_accented_letter_is_one_character(void)
{
    ASSERT_EQ(font_width("hello"), font_width("héllo"));
    ASSERT_FALSE(
        look_alike(written(0, "hello", (font_style){0}), written(0, "héllo", (font_style){0})));
    ASSERT_STR_EQ("llo", font_next_character("éllo"));
    PASS();
}

TEST other_characters_and_broken_ones_are_a_box_each(void)
{
    static const char *const texts[] = {"a😀b", "aЖb", "a\tb", "a\303b", "a\377b"};
    page boxed = written(0, "a€b", (font_style){0});
    ASSERT_FALSE(look_alike(boxed, written(0, "ab", (font_style){0})));
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++)
        ASSERT(look_alike(boxed, written(0, texts[i], (font_style){0})));
    PASS();
}

TEST text_is_aligned_by_its_width(void)
{
    ASSERT_EQ(0, font_width(""));
    ASSERT_EQ(11, font_width("HH"));
    page left = written(20, "HH", (font_style){0});
    ASSERT(look_alike(left, written(25, "HH", (font_style){.alignment = FONT_CENTER})));
    ASSERT(look_alike(left, written(31, "HH", (font_style){.alignment = FONT_RIGHT})));
    PASS();
}

TEST a_scale_repeats_each_pixel(void)
{
    page small = written(0, "Ég", (font_style){0});
    page large = written(0, "Ég", (font_style){.scale = 2});
    for (size_t y = 0; y < PAGE_HEIGHT; y++) {
        for (size_t x = 0; x < PAGE_WIDTH; x++)
            ASSERT_EQ(small.pixels[y / 2][x / 2], large.pixels[y][x]);
    }
    PASS();
}

TEST an_outline_surrounds_the_letters_and_covers_none(void)
{
    page plain = written(1, "WMg", (font_style){0});
    page outlined = written(1, "WMg", (font_style){.outlined = true, .outline_color = 2});
    for (size_t y = 1; y < FONT_HEIGHT; y++) {
        for (size_t x = 1; x < PAGE_WIDTH - 1; x++) {
            bool surrounded = outlined.pixels[y - 1][x] && outlined.pixels[y + 1][x] &&
                              outlined.pixels[y][x - 1] && outlined.pixels[y][x + 1];
            ASSERT_EQ(plain.pixels[y][x] == 1, outlined.pixels[y][x] == 1 && surrounded);
        }
    }
    PASS();
}

SUITE(font_suite)
{
    RUN_TEST(ascii_and_the_letters_of_latin_1_each_have_a_glyph_of_their_own);
    RUN_TEST(descenders_reach_below_the_other_letters);
    RUN_TEST(an_accented_letter_is_one_character);
    RUN_TEST(other_characters_and_broken_ones_are_a_box_each);
    RUN_TEST(text_is_aligned_by_its_width);
    RUN_TEST(a_scale_repeats_each_pixel);
    RUN_TEST(an_outline_surrounds_the_letters_and_covers_none);
}
