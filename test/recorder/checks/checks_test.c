/* What the hashes see, and what a digest catches that a fingerprint lets through. */
#include "recorder/checks/checker.h"
#include "recorder/checks/compare.h"

#include <greatest.h>

static uint64_t screen_hash(const rp_frame *frame, const rectangle *excluded)
{
    static sampler sampling;
    rp_system system = {.conditions = &(conditions){0}, .excluded.count = excluded != NULL};
    if (excluded)
        system.excluded.areas[0] = *excluded;
    sampling = (sampler){0};
    const uint64_t hash = sampler_init(&sampling)
                              ? sampler_take(&sampling, &system, frame).values[CHANNEL_SCREEN]
                              : 0;
    sampler_clear(&sampling);
    return hash;
}

TEST unused_bits_and_padding_do_not_change_the_screens_hash(void)
{
    const uint32_t opaque[] = {0xff010203, 0xff040506, 0xff070809, 0xff0a0b0c};
    const uint32_t littered[] = {0x12010203, 0x00040506, 77, 0x34070809, 0xff0a0b0c, 78};
    ASSERT_EQ(screen_hash(&(rp_frame){opaque, 2, 2, .format = RP_PIXEL_ARGB8888}, NULL),
              screen_hash(&(rp_frame){littered, 2, 2, 12, .format = RP_PIXEL_XRGB8888}, NULL));

    const uint16_t low[] = {0x1234, 0x7fff};
    const uint16_t high[] = {0x9234, 0xffff};
    ASSERT_EQ(screen_hash(&(rp_frame){low, 2, 1, .format = RP_PIXEL_XRGB1555}, NULL),
              screen_hash(&(rp_frame){high, 2, 1, .format = RP_PIXEL_XRGB1555}, NULL));
    ASSERT_NEQ(screen_hash(&(rp_frame){low, 2, 1, .format = RP_PIXEL_RGB565}, NULL),
               screen_hash(&(rp_frame){high, 2, 1, .format = RP_PIXEL_RGB565}, NULL));
    PASS();
}

TEST the_same_pixels_in_another_shape_are_another_picture(void)
{
    const uint32_t pixels[4] = {0};
    ASSERT_NEQ(screen_hash(&(rp_frame){pixels, 2, 2, .pitch = 0}, NULL),
               screen_hash(&(rp_frame){pixels, 4, 1, .pitch = 0}, NULL));
    PASS();
}

TEST exactly_the_excluded_pixels_are_left_out(void)
{
    const rectangle corner = {2, -5, INT32_MAX, 7};
    uint32_t pixels[4 * 4] = {0};
    const rp_frame frame = {pixels, 4, 4, .pitch = 0};
    const uint64_t blank = screen_hash(&frame, &corner);
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = 1;
        ASSERT_EQ(i % 4 >= 2 && i / 4 < 2, screen_hash(&frame, &corner) == blank);
        pixels[i] = 0;
    }
    PASS();
}

TEST a_difference_that_the_fingerprint_misses_is_caught_by_the_digest(void)
{
    static check_block recorded;
    static const sampler sampled;
    checker checking = {.channels = ALL_CHANNELS};
    const samples usual = {.values = {[CHANNEL_AUDIO] = 0x10001}};
    const samples colliding = {.values = {[CHANNEL_AUDIO] = 0x20001}};
    check_block_start(&recorded, 0);
    for (int i = 0; i < 3; i++)
        check_block_add(&recorded, &usual);

    ASSERT_EQ(0, checker_compare(&checking, &recorded, 0, &sampled, usual).exact);
    ASSERT_EQ(0, checker_compare(&checking, &recorded, 1, &sampled, colliding).exact);
    ASSERT_EQ(CHANNEL_BIT(CHANNEL_AUDIO),
              checker_compare(&checking, &recorded, 2, &sampled, usual).in_block);
    PASS();
}

typedef struct machine {
    uint8_t ram[100];
    int32_t lives;
} machine;

static void visit(void *user, rp_state *state)
{
    machine *game = user;
    rp_state_array(state, "ram", RP_U8, game->ram, sizeof game->ram);
    rp_state_i32(state, "lives", &game->lives);
}

TEST a_large_array_does_not_crowd_out_other_differing_fields(void)
{
    machine game = {.lives = 3};
    rp_state recorded = {0};
    rp_state now = {0};
    ASSERT(state_visit(&recorded, STATE_CHECKED, visit, &game));
    memset(game.ram + 10, 7, 90);
    game.lives = -1;
    ASSERT(state_visit(&now, STATE_CHECKED, visit, &game));

    static divergence found;
    compare_fields(&recorded.table, &now.table, &found);
    state_clear(&recorded);
    state_clear(&now);
    ASSERT_EQ(MAX_FIELD_DIFFERENCES, found.field_count);
    ASSERT_STR_EQ("ram[10]", found.fields[0].name);
    ASSERT_STR_EQ("lives", found.fields[1].name);
    ASSERT_STR_EQ("3", found.fields[1].recorded);
    ASSERT_STR_EQ("-1", found.fields[1].now);
    PASS();
}

SUITE(checks)
{
    RUN_TEST(unused_bits_and_padding_do_not_change_the_screens_hash);
    RUN_TEST(the_same_pixels_in_another_shape_are_another_picture);
    RUN_TEST(exactly_the_excluded_pixels_are_left_out);
    RUN_TEST(a_difference_that_the_fingerprint_misses_is_caught_by_the_digest);
    RUN_TEST(a_large_array_does_not_crowd_out_other_differing_fields);
}
