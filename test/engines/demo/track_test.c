/* Sync tracks: their values, keys and files. */
#include "engines/demo/tempo.h"
#include "engines/demo/track.h"

#include <greatest.h>
#include <stdlib.h>
#include <string.h>

static sync_key key(uint32_t row, float value, sync_curve curve)
{
    sync_key made = {row, .curve = (uint8_t)curve};
    memcpy(&made.value_bits, &value, sizeof value);
    return made;
}

static fixed converted(float value)
{
    sync_key only = key(0, value, CURVE_STEP);
    return sync_track_value(&(sync_track){&only, 1}, 0);
}

TEST each_curve_has_rockets_value_a_quarter_of_the_way(void)
{
    static const double shares[] = {0, 0.25, 0.15625, 0.0625};
    for (sync_curve curve = CURVE_STEP; curve <= CURVE_RAMP; curve++) {
        sync_key keys[] = {key(10, 2, curve), key(12, -6, CURVE_LINEAR)};
        const sync_track track = {keys, 2};
        ASSERT_EQ((fixed)((2 - 8 * shares[curve]) * FIXED_ONE),
                  sync_track_value(&track, 10 * TICKS_PER_ROW + TICKS_PER_ROW / 2));
        ASSERT_EQ(2 * FIXED_ONE, sync_track_value(&track, 0));
        ASSERT_EQ(-6 * FIXED_ONE, sync_track_value(&track, 12 * TICKS_PER_ROW));
        ASSERT_EQ(-6 * FIXED_ONE, sync_track_value(&track, LAST_TICK));
    }
    ASSERT_EQ(0, sync_track_value(&(sync_track){0}, 5));
    PASS();
}

TEST floats_convert_as_floating_point_would_and_saturate(void)
{
    static const float values[] = {0, -0.0F, 1, -1.5F, 0.1F, 1e-5F, 2e-5F, 1e-40F, 32767.99F};
    for (size_t i = 0; i < sizeof values / sizeof values[0]; i++)
        ASSERT_EQ((fixed)((double)values[i] * FIXED_ONE), converted(values[i]));
    ASSERT_EQ(INT32_MAX, converted(32768));
    ASSERT_EQ(-INT32_MAX, converted(-3e38F));

    sync_key keys[] = {key(0, -3e38F, CURVE_SMOOTH), key(INT32_MAX, 3e38F, CURVE_STEP)};
    ASSERT(sync_track_value(&(sync_track){keys, 2}, LAST_TICK) < 0);
    PASS();
}

TEST keys_stay_in_order_and_survive_their_file(void)
{
    sync_track track = {0};
    for (uint32_t i = 0; i < 300; i++) {
        ASSERT_FALSE(sync_track_set(&track, key(i * 37 % 101, (float)i, CURVE_RAMP)));
        if (i < 199)
            sync_track_delete(&track, i * 11 % 101);
    }
    size_t size;
    uint8_t *file = sync_track_encode(&track, &size);
    sync_track read = {0};
    ASSERT_FALSE(sync_track_decode(&read, (rp_bytes){file, size}));
    ASSERT_EQ(101, read.count);
    for (uint32_t row = 0; row < read.count; row++) {
        ASSERT_EQ(row, read.keys[row].row);
        ASSERT_EQ(track.keys[row].value_bits, read.keys[row].value_bits);
    }
    free(file);
    sync_track_clear(&read);
    sync_track_clear(&track);
    PASS();
}

TEST a_bad_file_is_refused_with_its_reason(void)
{
    static const struct {
        uint8_t bytes[22];
        size_t size;
        const char *reason;
    } files[] = {
        {{0}, 0, "size"},
        {{1}, 12, "size"},
        {{0xFF, 0xFF, 0xFF, 0xFF}, 13, "size"},
        {{2}, 22, "ascend"},
        {{1, [7] = 0x80}, 13, "negative"},
        {{1, [10] = 0x80, 0x7F}, 13, "finite"},
        {{1, [12] = 4}, 13, "interpolation"},
    };
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        sync_track track = {0};
        const char *problem = sync_track_decode(&track, (rp_bytes){files[i].bytes, files[i].size});
        sync_track_clear(&track);
        ASSERTm(files[i].reason, problem && strstr(problem, files[i].reason));
    }
    PASS();
}

TEST a_track_holds_65536_keys_and_no_more(void)
{
    sync_track track = {0};
    for (uint32_t row = 0; row < 65536; row++)
        ASSERT_FALSE(sync_track_set(&track, key(row, 1, CURVE_STEP)));
    ASSERT_FALSE(sync_track_set(&track, key(0, 2, CURVE_STEP)));
    ASSERT_STR_EQ("there are more than 65536 keys",
                  sync_track_set(&track, key(65536, 1, CURVE_STEP)));
    sync_track_clear(&track);
    PASS();
}

SUITE(demo_track_suite)
{
    RUN_TEST(each_curve_has_rockets_value_a_quarter_of_the_way);
    RUN_TEST(floats_convert_as_floating_point_would_and_saturate);
    RUN_TEST(keys_stay_in_order_and_survive_their_file);
    RUN_TEST(a_bad_file_is_refused_with_its_reason);
    RUN_TEST(a_track_holds_65536_keys_and_no_more);
}
