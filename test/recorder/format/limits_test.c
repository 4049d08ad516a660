/* A recording may reach each limit, and one past it is refused with its cause. */
#include "common/fields.h"
#include "common/text.h"
#include "recorder/filter.h"
#include "recorder/format/block_builder.h"
#include "recorder/format/scan.h"
#include "test/recorder/format/specimen.h"

#include <greatest.h>
#include <ogg/ogg.h>
#include <stdlib.h>

static buffer bytes;
static buffer payload;
static writer *out;

static void put(record_type type, uint64_t iteration)
{
    writer_put(out, type, iteration, &payload, PACK_FAST);
    buffer_rewind(&payload);
}

static void put_zeros(size_t count)
{
    memset(buffer_extend(&payload, count), 0, count);
}

static void begin_file(void)
{
    out = writer_to_memory(&bytes);
    header_encode(&(header){.engine = (char[]){"e"}}, &payload);
    put(RECORD_HEADER, 0);
}

static void put_idle_block(uint64_t first, uint64_t count)
{
    input_block_encode(&(input_block){.first = first, .count = count}, &payload);
    put(RECORD_INPUT, first + count);
}

static void end_file(uint64_t iterations)
{
    ending_encode(&(ending){.kind = END_OPEN}, &payload);
    put(RECORD_END, iterations);
    writer_finish(out);
    writer_free(out);
    write_test_file("a.rpr", buffer_bytes(&bytes));
    buffer_clear(&bytes);
    buffer_clear(&payload);
}

/* What is wrong with a.rpr, or "". */
static const char *complaint(void)
{
    static rp_error error;
    summary found;
    if (summarize_file("a.rpr", &found, &error))
        error = found.damage;
    summary_clear(&found);
    return error.message;
}

static void put_mark(size_t length)
{
    put_format(&payload, "%*s", (int)length, "m");
    put_u8(&payload, 0);
    put(RECORD_MARK, 0);
}

static void put_expectation(size_t length)
{
    char value[2 * EXPECTED_VALUE_SIZE];
    text_format(value, sizeof value, "%*s", (int)length, "v");
    expectation_encode(&(expectation){"x", .value = value}, &payload);
    put(RECORD_EXPECT, 0);
}

static void put_file(size_t size)
{
    embedded_file_encode(&(embedded_file){FILE_PIN, .name = "p"}, &payload);
    put_zeros(size);
    put(RECORD_FILE, 0);
}

static void put_files(size_t count)
{
    for (char name[32]; count > 0; count--) {
        text_format(name, sizeof name, "%zu", count);
        embedded_file_encode(&(embedded_file){FILE_PIN, .name = name}, &payload);
        put(RECORD_FILE, 0);
    }
}

static void put_screenshot(size_t width)
{
    static const uint16_t pixels[2 * RP_MAX_FRAME_SIDE];
    picture_encode(&(rp_frame){pixels, (int32_t)width, 1, .format = RP_PIXEL_RGB565}, &payload);
    put(RECORD_SCREENSHOT, 0);
}

static void put_checked_fields(size_t count)
{
    for (; count > 0; count--)
        put_text(&payload, "x");
    put(RECORD_CHECKED_FIELDS, 0);
}

static void put_keyframe(size_t field_count)
{
    put_zeros(1 + sizeof(uint64_t) + 1);
    for (; field_count > 0; field_count--) {
        put_text(&payload, "x");
        put_zeros(3);
    }
    put_zeros(1);
    put(RECORD_KEYFRAME, 0);
}

/* Bytes that follow a mark's name are left for later versions. */
static void put_notes_of_a_mebibyte(size_t count)
{
    for (; count > 0; count--) {
        put_text(&payload, "m");
        put_zeros(MIB - KIB);
        put(RECORD_MARK, 0);
    }
}

typedef struct limit {
    void (*put)(size_t amount);
    size_t most;
    const char *cause;
} limit;

static const limit limits[] = {
    {put_mark, 255, "a mark is malformed (or longer than 255 bytes)"},
    {put_expectation, 1023, "its value is longer than 1023 bytes"},
    {put_file, 32 * MIB, "an embedded file is malformed (or larger than 32 MiB)"},
    {put_files, 4096, "more than the limit of 4096 files"},
    {put_screenshot, 4096, "more than 4096 pixels a side"},
    {put_checked_fields, 4096, "a list of fields is malformed (or names more than 4096)"},
    {put_keyframe, 4096, "a keyframe is malformed (or has more than 4096 fields)"},
    {put_notes_of_a_mebibyte, 64, "the limit of 64 MiB of marks and expectations"},
};

TEST each_limit_is_reached_and_then_refused(void)
{
    for (const limit *tried = limits; tried < limits + COUNT_OF(limits); tried++) {
        for (size_t amount = tried->most; amount <= tried->most + 1; amount++) {
            begin_file();
            tried->put(amount);
            put_idle_block(0, 1);
            end_file(1);
            const char *message = complaint();
            ASSERTm(tried->cause, amount == tried->most ? !*message
                                                        : strstr(message, "a.rpr: ") &&
                                                              strstr(message, tried->cause));
        }
    }
    PASS();
}

TEST a_block_that_claims_too_many_entries_or_checks_is_refused(void)
{
    begin_file();
    put_varint(&payload, 1);
    put_varint(&payload, 0);
    put_varint(&payload, MAX_INPUT_ENTRIES + 1);
    put_zeros(MAX_INPUT_ENTRIES + 1);
    memset(buffer_extend(&payload, MAX_INPUT_ENTRIES + 1), RP_EVENT_QUIT, MAX_INPUT_ENTRIES + 1);
    put(RECORD_INPUT, 1);
    end_file(1);
    ASSERT_EQ(315537, MAX_INPUT_ENTRIES);
    ASSERT(strstr(complaint(), "more than 315537 entries"));

    begin_file();
    put_varint(&payload, 1025);
    put_zeros(2);
    put(RECORD_CHECKS, 1025);
    put_idle_block(0, 1025);
    end_file(1025);
    ASSERT(strstr(complaint(), "longer than 1024 iterations"));
    PASS();
}

TEST thousands_of_unknown_streams_are_passed_over(void)
{
    begin_file();
    for (int serial = 0; serial < 2000; serial++) {
        ogg_stream_state stream;
        ogg_page page;
        ASSERT_EQ(0, ogg_stream_init(&stream, serial));
        ASSERT_EQ(0, ogg_stream_packetin(&stream, &(ogg_packet){(uint8_t[]){1}, .bytes = 1}));
        ASSERT(ogg_stream_flush(&stream, &page));
        put_bytes(&bytes, page.header, (size_t)page.header_len);
        put_bytes(&bytes, page.body, (size_t)page.body_len);
        ogg_stream_clear(&stream);
    }
    put_idle_block(0, 1);
    end_file(1);
    ASSERT_STR_EQ("", complaint());
    PASS();
}

TEST a_packet_past_the_limit_is_refused(void)
{
    begin_file();
    put_zeros(MAX_RECORD_SIZE + 1);
    writer_copy(out,
                &(record){RECORD_KEYFRAME, STREAM_KEYFRAMES, .stored = buffer_bytes(&payload)});
    buffer_clear(&payload);
    end_file(0);
    ASSERT_STR_EQ("a.rpr: a record is larger than the limit of 64 MiB", complaint());
    PASS();
}

TEST stripping_does_not_gather_all_notes_into_one_block(void)
{
    enum { BLOCKS = 4 };
    begin_file();
    for (uint64_t block = 0; block < BLOCKS; block++) {
        for (int i = 0; i < FULL_BLOCK_NOTES / 2; i++) {
            put_text(&payload, "m");
            put(RECORD_MARK, block);
        }
        put_idle_block(block, 1);
    }
    end_file(BLOCKS);

    recording opened;
    summary found;
    rp_error error;
    ASSERT(recording_open(&opened, "a.rpr", &error) && summary_read_whole(&found, &opened, &error));
    ASSERT(filter_recording(&opened, &found, &(filter_plan){.strip = true}, "b.rpr", &error));
    ASSERT_EQ(BLOCKS / 2, count_records("b.rpr", RECORD_INPUT));
    ASSERT_EQ(found.counted.marks, count_records("b.rpr", RECORD_MARK));
    summary_clear(&found);
    recording_close(&opened);
    PASS();
}

SUITE(format_limits)
{
    RUN_TEST(each_limit_is_reached_and_then_refused);
    RUN_TEST(a_block_that_claims_too_many_entries_or_checks_is_refused);
    RUN_TEST(thousands_of_unknown_streams_are_passed_over);
    RUN_TEST(a_packet_past_the_limit_is_refused);
    RUN_TEST(stripping_does_not_gather_all_notes_into_one_block);
}
