/* Bytes, numbers and text come back as they went in, or are refused. */
#include "common/bytes.h"
#include "common/list.h"
#include "common/text.h"

#include <greatest.h>
#include <jansson.h>
#include <stdlib.h>

TEST numbers_come_back_at_every_width(void)
{
    buffer out = {0};
    for (unsigned bit = 0; bit < 64; bit++) {
        put_varint(&out, UINT64_MAX >> bit);
        put_signed(&out, (int64_t)(UINT64_MAX << bit));
    }
    cursor in = cursor_over(buffer_bytes(&out));
    for (unsigned bit = 0; bit < 64; bit++) {
        ASSERT_EQ(UINT64_MAX >> bit, take_varint(&in, UINT64_MAX));
        ASSERT_EQ((int64_t)(UINT64_MAX << bit), take_signed(&in));
    }
    ASSERT(!in.failed && in.left == 0);
    buffer_clear(&out);
    PASS();
}

TEST a_cursor_fails_past_its_end_and_past_a_limit(void)
{
    const rp_bytes bytes = {(const uint8_t *)"\x85\x01xy", 4};
    cursor in = cursor_over(bytes);
    ASSERT(take_varint(&in, 132) == 0 && in.failed);
    in = cursor_over(bytes);
    ASSERT(take_u64(&in) == 0 && in.failed);
    in = cursor_over(bytes);
    ASSERT(!*take_text(&in, 100) && in.failed);
    PASS();
}

TEST text_is_cut_between_characters(void)
{
    char out[4];
    ASSERT_FALSE(text_copy(out, sizeof out, "ab€"));
    ASSERT_STR_EQ("ab", out);
    ASSERT(text_copy(out, sizeof out, "€"));
    PASS();
}

/* Scripts and reports hand such text to Jansson, so the two must agree. */
TEST text_is_utf8_exactly_where_json_takes_it(void)
{
    static const uint8_t edges[] = {0x00, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0,
                                    0xbf, 0xc0, 0xc1, 0xc2, 0xdf, 0xe0, 0xec,
                                    0xed, 0xee, 0xef, 0xf0, 0xf4, 0xf5, 0xf8};
    const size_t count = COUNT_OF(edges);
    for (size_t number = 0; number < count * count * count * count; number++) {
        char text[4];
        for (size_t size = 1, digits = number; size <= sizeof text; size++, digits /= count) {
            text[size - 1] = (char)edges[digits % count];
            json_t *string = json_stringn(text, size);
            const bool taken = string != NULL;
            json_decref(string);
            ASSERT_EQ(taken, text_is_utf8(text, size));
        }
    }
    PASS();
}

TEST only_whole_numbers_in_range_are_read(void)
{
    int64_t value;
    ASSERT(text_to_i64("-9223372036854775808", &value) && value == INT64_MIN);
    ASSERT(text_to_i64("010", &value) && value == 10);
    ASSERT(text_to_i64("0X1f", &value) && value == 31);
    const char *const wrong[] = {"", "-", " 1", "1 ", "1.5", "--1", "0x", "9223372036854775808"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        ASSERT_FALSEm(wrong[i], text_to_i64(wrong[i], &value));
    PASS();
}

TEST printed_text_cannot_steer_the_terminal(void)
{
    char printed[64] = "";
    FILE *stream = fmemopen(printed, sizeof printed, "w");
    ASSERT(stream);
    text_print(stream, "é\033[2J\n\xc2\x9b");
    fclose(stream);
    ASSERT_STR_EQ("é\\x1b[2J\\n\\u009b", printed);
    PASS();
}

SUITE(bytes_and_text)
{
    RUN_TEST(numbers_come_back_at_every_width);
    RUN_TEST(a_cursor_fails_past_its_end_and_past_a_limit);
    RUN_TEST(text_is_cut_between_characters);
    RUN_TEST(text_is_utf8_exactly_where_json_takes_it);
    RUN_TEST(only_whole_numbers_in_range_are_read);
    RUN_TEST(printed_text_cannot_steer_the_terminal);
}
