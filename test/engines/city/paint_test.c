/* Holds the painting of shapes and sprites to plain versions that visit every pixel. */
#include "engines/city/batch.h"
#include "engines/city/paint.h"
#include "engines/city/sprites.h"
#include "engines/kit/font.h"

#include <greatest.h>
#include <string.h>

enum { WIDTH = 75, HEIGHT = 61, PIXEL_COUNT = WIDTH * HEIGHT, ROUNDS = 400 };

static uint64_t dice;
static uint32_t before[PIXEL_COUNT + BATCH_SIZE];
static uint32_t expected[PIXEL_COUNT + BATCH_SIZE];
static uint32_t found[PIXEL_COUNT + BATCH_SIZE];
static dirty_list dirty;
static const surface target = {found, WIDTH, HEIGHT, &dirty};

static int32_t between(int32_t low, int32_t high)
{
    return low + roll(&dice, high - low + 1);
}

static uint32_t any_color(void)
{
    return (uint32_t)roll(&dice, 1 << 24);
}

static uint32_t any_opacity(void)
{
    return (uint32_t)clamp(between(-20, SOLID + 60), 0, SOLID);
}

/* It may be empty, and may cross any edge. */
static rectangle any_area(void)
{
    rectangle area;
    area.x = between(-20, WIDTH + 2);
    area.y = between(-20, HEIGHT + 2);
    area.width = between(-2, 50);
    area.height = between(-2, 50);
    return area;
}

static void start_over(void)
{
    memcpy(expected, before, sizeof before);
    memcpy(found, before, sizeof before);
    dirty.count = 0;
}

static void fill_with_noise(void)
{
    dice = 1;
    for (size_t i = 0; i < COUNT_OF(before); i++)
        before[i] = OPAQUE(any_color());
    start_over();
}

static bool is_dirty(int32_t x, int32_t y)
{
    for (size_t i = 0; i < dirty.count; i++) {
        if (rectangle_contains(dirty.areas[i], x, y))
            return true;
    }
    return false;
}

TEST painted_as_expected(void)
{
    ASSERT_EQ(0, memcmp(expected, found, sizeof found));
    for (int32_t i = 0; i < PIXEL_COUNT; i++)
        ASSERT(found[i] == before[i] || is_dirty(i % WIDTH, i / WIDTH));
    start_over();
    PASS();
}

static void plain_glaze(rectangle area, uint32_t color, uint32_t opacity)
{
    for (int32_t i = 0; i < PIXEL_COUNT; i++) {
        if (rectangle_contains(area, i % WIDTH, i / WIDTH))
            expected[i] = color_mix(expected[i], color, opacity);
    }
}

TEST boxes_and_glazes_cover_their_area(void)
{
    fill_with_noise();
    for (int32_t round = 0; round < ROUNDS; round++) {
        const rectangle area = any_area();
        const uint32_t color = any_color();
        const uint32_t opacity = any_opacity();
        plain_glaze(area, color, opacity);
        paint_glaze(&target, area, color, opacity);
        CHECK_CALL(painted_as_expected());
        plain_glaze(area, color, SOLID);
        paint_box(&target, area, color);
        CHECK_CALL(painted_as_expected());
    }
    PASS();
}

TEST more_areas_than_the_list_holds_are_all_dirty(void)
{
    fill_with_noise();
    for (int32_t i = 0; i < 3 * MAX_DIRTY_AREAS; i++) {
        const rectangle dot = {7 * i % WIDTH, 7 * i / WIDTH, 1, 1};
        plain_glaze(dot, 0x123456, SOLID);
        paint_box(&target, dot, 0x123456);
    }
    CHECK_CALL(painted_as_expected());
    PASS();
}

TEST shapes_and_texts_cover_what_they_do_on_a_canvas(void)
{
    fill_with_noise();
    const canvas plain = {expected, WIDTH, HEIGHT, CANVAS_32_BITS};
    for (int32_t round = 0; round < ROUNDS; round++) {
        shape figure = {SHAPE_POLYGON, .count = 8};
        for (int32_t i = 0; i < figure.count; i++)
            figure.at[i] = between(-20, WIDTH + 20);
        canvas_fill(&plain, &figure, OPAQUE(0x123456));
        paint_shape(&target, &figure, 0x123456, SOLID);
        CHECK_CALL(painted_as_expected());

        const rectangle at = any_area();
        const font_style style = {OPAQUE(0x123456), FONT_CENTER, .scale = between(1, 3)};
        const char *text = round % 2 ? "Åpg" : "çÎ: 1";
        font_draw(&plain, at.x, at.y, text, &style);
        paint_text(&target, at.x, at.y, text, 0x123456, style.scale);
        CHECK_CALL(painted_as_expected());
    }
    PASS();
}

static void plain_ring(int32_t x, int32_t y, int32_t radius, int32_t width, uint32_t color,
                       uint32_t opacity)
{
    const int32_t rim = 2 * radius + 1;
    const int32_t inner = width < radius ? (radius - width) * (radius - width) : -rim;
    for (int32_t i = 0; i < PIXEL_COUNT; i++) {
        const int32_t aside = i % WIDTH - x;
        const int32_t rise = i / WIDTH - y;
        const int32_t square = aside * aside + rise * rise;
        const int32_t depth = clamp(radius * (radius + 1) - square, INT32_MIN, square - inner);
        expected[i] =
            color_mix(expected[i], color, opacity * (uint32_t)clamp(depth, 0, rim) / (uint32_t)rim);
    }
}

TEST rings_and_discs_fade_at_their_rims(void)
{
    fill_with_noise();
    for (int32_t round = 0; round < ROUNDS; round++) {
        const rectangle at = any_area();
        const int32_t radius = round % 40;
        const int32_t width = between(1, 2 * radius + 1);
        const uint32_t color = any_color();
        const uint32_t opacity = any_opacity();
        plain_ring(at.x, at.y, radius, width, color, opacity);
        paint_ring(&target, at.x, at.y, radius, width, color, opacity);
        CHECK_CALL(painted_as_expected());
    }
    PASS();
}

static void plain_stamp(const sprite *picture, vector place, vector facing, bool as_shadow)
{
    for (int32_t y = 0; y < HEIGHT; y++) {
        const vector offset = vector_between(place, (vector){0, WHOLE(y)});
        fixed along = 2 * vector_dot(offset, facing) + WHOLE(SPRITE_WIDTH / 2);
        fixed across = 2 * vector_dot(offset, vector_right_of(facing)) + WHOLE(SPRITE_HEIGHT / 2);
        for (int32_t x = 0; x < WIDTH; x++, along += 2 * facing.x, across -= 2 * facing.y) {
            if ((uint32_t)along >= WHOLE(SPRITE_WIDTH) || (uint32_t)across >= WHOLE(SPRITE_HEIGHT))
                continue;
            uint32_t texel = picture->texels[pixel_of(across)][pixel_of(along)];
            texel = as_shadow ? texel >> 2 & 0x3f000000U : texel;
            uint32_t *pixel = &expected[y * WIDTH + x];
            *pixel = OPAQUE(color_scale(*pixel, SOLID - (texel >> 24)) + texel);
        }
    }
}

TEST a_sprite_and_its_shadow_are_whole_at_any_place_and_heading(void)
{
    static sprite_sheet sheet;
    fill_with_noise();
    sprites_paint(&sheet);
    const sprite *pictures[] = {&sheet.cars[LOOK_HERO], &sheet.cars[LOOK_FRIEND], &sheet.wreck,
                                &sheet.walkers[3][0],   &sheet.walkers[4][1],     &sheet.cone,
                                &sheet.walkers[5][2],   &sheet.fallen[6]};
    for (int32_t round = 0; round < 4 * ROUNDS; round++) {
        const sprite *picture = pictures[roll(&dice, COUNT_OF(pictures))];
        const int32_t heading = round % 4 ? roll(&dice, FULL_TURN) : roll(&dice, 4) * QUARTER_TURN;
        const vector facing = vector_of_heading(heading);
        const int32_t height = between(2, 3);
        vector place;
        place.x = between(WHOLE(-25), WHOLE(WIDTH + 25));
        place.y = between(WHOLE(-25), WHOLE(HEIGHT + 25));
        plain_stamp(picture, vector_add(place, (vector){WHOLE(height), WHOLE(height)}), facing,
                    true);
        plain_stamp(picture, place, facing, false);
        stamp_sprite(&target, picture, place, facing, height);
        CHECK_CALL(painted_as_expected());
    }
    PASS();
}

SUITE(city_paint_suite)
{
    RUN_TEST(boxes_and_glazes_cover_their_area);
    RUN_TEST(more_areas_than_the_list_holds_are_all_dirty);
    RUN_TEST(shapes_and_texts_cover_what_they_do_on_a_canvas);
    RUN_TEST(rings_and_discs_fade_at_their_rims);
    RUN_TEST(a_sprite_and_its_shadow_are_whole_at_any_place_and_heading);
}
