/* A damaged file never passes for a whole one, and what a repair makes of it is whole. */
#include "common/hash.h"
#include "recorder/filter.h"
#include "recorder/format/scan.h"
#include "recorder/format/writer.h"
#include "test/recorder/format/specimen.h"

#include <greatest.h>
#include <ogg/ogg.h>

enum { SEGMENT_COUNT_AT = 26, PAGE_HEAD_SIZE = 27, SERIAL_AT = 14, BLOCKS = 4 };

static ogg_page page_at(const buffer *bytes, size_t offset)
{
    uint8_t *start = bytes->data + offset;
    ogg_page page = {.header = start, .header_len = PAGE_HEAD_SIZE + start[SEGMENT_COUNT_AT]};
    page.body = start + page.header_len;
    for (long i = PAGE_HEAD_SIZE; i < page.header_len; i++)
        page.body_len += start[i];
    return page;
}

static size_t size_of(ogg_page page)
{
    return (size_t)(page.header_len + page.body_len);
}

/* 0 for a page that starts or ends a stream. */
static uint8_t type_of(ogg_page page)
{
    return ogg_page_bos(&page) || ogg_page_eos(&page) ? 0 : page.body[0] & (uint8_t)~PACKED_BIT;
}

static size_t end_of_header(const buffer *bytes)
{
    size_t offset = 0;
    while (type_of(page_at(bytes, offset)) != RECORD_HEADER)
        offset += size_of(page_at(bytes, offset));
    return offset + size_of(page_at(bytes, offset));
}

static bool passes(const char *path, rp_error *error)
{
    summary found;
    const bool read = summarize_file(path, &found, error);
    const bool complete = read && found.complete;
    if (read)
        *error = found.damage;
    summary_clear(&found);
    return complete;
}

/* Repairs bad.rpr into good.rpr. The iterations saved, or -1. */
static int64_t repair(void)
{
    recording opened;
    summary found;
    rp_error error;
    remove("good.rpr");
    if (!recording_open_damaged(&opened, "bad.rpr", &error))
        return -1;
    const bool done = summary_read(&found, &opened, &error) &&
                      filter_recording(&opened, &found, &(filter_plan){0}, "good.rpr", &error);
    const int64_t saved = done ? (int64_t)found.iterations : -1;
    summary_clear(&found);
    recording_close(&opened);
    return saved;
}

TEST it_fails_and_its_repair_is_sound(const specimen *made, rp_bytes bad, int64_t *saved)
{
    rp_error error;
    write_test_file("bad.rpr", bad);
    ASSERT_FALSE(passes("bad.rpr", &error));
    ASSERT_EQ(RP_BAD_FILE, error.status);
    ASSERT(strstr(error.message, "bad.rpr: "));
    *saved = repair();
    ASSERT(*saved < 0 || file_has_input("good.rpr", &made->input, (uint64_t)*saved));
    PASS();
}

TEST no_prefix_passes_and_a_longer_one_saves_no_less(void)
{
    specimen made;
    specimen_make(&made, 5, BLOCKS);
    int64_t saved = -1;
    for (size_t size = 0; size < made.bytes.size; size++) {
        const int64_t before = saved;
        CHECK_CALL(
            it_fails_and_its_repair_is_sound(&made, (rp_bytes){made.bytes.data, size}, &saved));
        ASSERT(saved >= before);
        ASSERT_EQ(size >= end_of_header(&made.bytes), saved >= 0);
    }
    ASSERT_EQ((int64_t)made.input.count, saved);
    specimen_clear(&made);
    PASS();
}

TEST no_flipped_bit_passes_and_only_one_in_header_or_input_costs_iterations(void)
{
    specimen made;
    specimen_make(&made, 6, BLOCKS);
    for (size_t start = 0; start < made.bytes.size; start += size_of(page_at(&made.bytes, start))) {
        const ogg_page page = page_at(&made.bytes, start);
        const uint8_t type = type_of(page);
        for (size_t at = start; at < start + size_of(page); at++) {
            const uint8_t bit = (uint8_t)(1U << hash_scramble(at) % 8);
            int64_t saved;
            made.bytes.data[at] ^= bit;
            CHECK_CALL(it_fails_and_its_repair_is_sound(&made, buffer_bytes(&made.bytes), &saved));
            made.bytes.data[at] ^= bit;
            ASSERT_EQ(type == RECORD_HEADER, saved < 0);
            ASSERT_EQ(type != RECORD_HEADER && type != RECORD_INPUT && type != RECORD_FILE,
                      saved == (int64_t)made.input.count);
        }
    }
    specimen_clear(&made);
    PASS();
}

TEST no_file_passes_with_a_page_dropped_or_doubled(void)
{
    specimen made;
    specimen_make(&made, 7, BLOCKS);
    for (size_t start = 0, end; start < made.bytes.size; start = end) {
        end = start + size_of(page_at(&made.bytes, start));
        for (int doubled = 0; doubled < 2; doubled++) {
            buffer bad = {0};
            int64_t saved;
            const size_t resume = doubled ? start : end;
            put_bytes(&bad, made.bytes.data, doubled ? end : start);
            put_bytes(&bad, made.bytes.data + resume, made.bytes.size - resume);
            CHECK_CALL(it_fails_and_its_repair_is_sound(&made, buffer_bytes(&bad), &saved));
            buffer_clear(&bad);
        }
    }
    specimen_clear(&made);
    PASS();
}

TEST payloads_of_noise_under_a_good_checksum_leave_a_sound_repair(void)
{
    specimen made;
    specimen_make(&made, 8, BLOCKS);
    size_t noticed = 0;
    for (size_t start = end_of_header(&made.bytes); start < made.bytes.size;) {
        ogg_page page = page_at(&made.bytes, start);
        for (long at = 0; at < page.body_len; at++) {
            const uint8_t original = page.body[at];
            rp_error error;
            page.body[at] = (uint8_t)hash_pair(start, (uint64_t)at);
            ogg_page_checksum_set(&page);
            write_test_file("bad.rpr", buffer_bytes(&made.bytes));
            noticed += !passes("bad.rpr", &error);
            ASSERT(repair() < 0 || passes("good.rpr", &error));
            page.body[at] = original;
            ogg_page_checksum_set(&page);
        }
        start += size_of(page);
    }
    ASSERT(noticed > 0);
    specimen_clear(&made);
    PASS();
}

TEST after_lost_checks_the_state_channel_rests_until_the_fields_are_listed_again(void)
{
    specimen made;
    specimen_make(&made, 9, BLOCKS);
    size_t offset = 0;
    while (type_of(page_at(&made.bytes, offset)) != RECORD_CHECKS)
        offset += size_of(page_at(&made.bytes, offset));
    page_at(&made.bytes, offset).body[1] ^= 1;
    write_test_file("bad.rpr", buffer_bytes(&made.bytes));
    ASSERT_EQ((int64_t)made.input.count, repair());

    recording opened;
    rp_error error;
    ASSERT(recording_open(&opened, "good.rpr", &error));
    scan *in = scan_new(&opened.medium);
    uint32_t channels[BLOCKS] = {0};
    for (size_t block = 0; scan_next(in, &error) == READ_RECORD;) {
        if (in->found.type == RECORD_CHECKS)
            channels[block] = in->checks.channels;
        block += in->found.type == RECORD_INPUT;
    }
    const uint32_t expected[BLOCKS] = {0, SAMPLED_CHANNELS & ~CHANNEL_BIT(CHANNEL_STATE),
                                       SAMPLED_CHANNELS, SAMPLED_CHANNELS};
    ASSERT_MEM_EQ(expected, channels, sizeof channels);
    ASSERT_EQ(END_QUIT, in->end.kind);
    scan_free(in);
    recording_close(&opened);
    specimen_clear(&made);
    PASS();
}

TEST it_is_refused(const buffer *bytes, const char *why)
{
    rp_error error;
    write_test_file("bad.rpr", buffer_bytes(bytes));
    ASSERT_FALSE(passes("bad.rpr", &error));
    ASSERTm(why, strstr(error.message, why));
    PASS();
}

TEST foreign_and_newer_files_are_told_from_damaged_ones(void)
{
    specimen made;
    specimen_make(&made, 10, 1);
    ogg_page first = page_at(&made.bytes, 0);
    first.body[sizeof FORMAT_SIGNATURE]++;
    ogg_page_checksum_set(&first);
    CHECK_CALL(it_is_refused(&made.bytes, "too new: it has format version 2"));
    ASSERT_EQ(-1, repair());

    first.header[SERIAL_AT + 1]++;
    ogg_page_checksum_set(&first);
    CHECK_CALL(it_is_refused(&made.bytes, "an Ogg file, but not a Reprise recording"));
    specimen_clear(&made);
    PASS();
}

TEST a_rule_of_a_later_release_makes_the_file_too_new(void)
{
    buffer payload = {0};
    buffer bytes = {0};
    header_encode(&(header){.engine = (char[]){"e"}, .conditions.rules = TODAYS_RULES}, &payload);
    *(char *)memmem(payload.data, payload.size, "own-renderer", strlen("own-renderer")) = 'a';
    writer *out = writer_to_memory(&bytes);
    writer_put(out, RECORD_HEADER, 0, &payload, PACK_NONE);
    writer_finish(out);
    CHECK_CALL(it_is_refused(&bytes, "too new: 'awn-renderer' is not a rule"));
    writer_free(out);
    buffer_clear(&bytes);
    buffer_clear(&payload);
    PASS();
}

/* A file of the specimen's header and one more record. */
TEST a_file_with_it_is_refused(const record *added, const char *why)
{
    specimen made;
    specimen_make(&made, 11, 0);
    const medium from = {"memory", -1, made.bytes, made.bytes.size};
    reader *in = reader_new(&from);
    record head;
    rp_error error;
    ASSERT_EQ(READ_RECORD, reader_next(in, &head, &error));

    buffer bytes = {0};
    writer *out = writer_to_memory(&bytes);
    writer_copy(out, &head);
    writer_copy(out, added);
    writer_finish(out);
    CHECK_CALL(it_is_refused(&bytes, why));
    writer_free(out);
    buffer_clear(&bytes);
    reader_free(in);
    specimen_clear(&made);
    PASS();
}

TEST records_that_are_unknown_too_large_or_out_of_place_are_refused(void)
{
    /* The head of a zstd frame that promises 1 GiB. */
    static const uint8_t bomb[] = {0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0x40};
    static const uint8_t one_idle_iteration[] = {1, 0, 0};
    static const uint8_t open_end[] = {END_OPEN, 0};
    const rp_bytes idle = {one_idle_iteration, sizeof one_idle_iteration};
    const struct {
        record added;
        const char *why;
    } cases[] = {
        {{.type = LAST_RECORD_TYPE + 1}, "too new"},
        {{RECORD_MARK, .packed = true, .stored = {bomb, sizeof bomb}}, "limit of 64 MiB"},
        {{RECORD_MARK, .iteration = MAX_ITERATIONS + 1}, "out of place"},
        {{RECORD_INPUT, STREAM_NOTES, 1, .stored = idle}, "out of place"},
        {{RECORD_INPUT, STREAM_INPUT, 2, .stored = idle}, "malformed"},
        {{RECORD_INPUT, STREAM_INPUT, 1, .stored = idle}, "cut short"},
        {{RECORD_END, STREAM_NOTES, 1, .stored = {open_end, sizeof open_end}}, "malformed"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_CALL(a_file_with_it_is_refused(&cases[i].added, cases[i].why));
    PASS();
}

SUITE(damaged_files)
{
    RUN_TEST(no_prefix_passes_and_a_longer_one_saves_no_less);
    RUN_TEST(no_flipped_bit_passes_and_only_one_in_header_or_input_costs_iterations);
    RUN_TEST(no_file_passes_with_a_page_dropped_or_doubled);
    RUN_TEST(payloads_of_noise_under_a_good_checksum_leave_a_sound_repair);
    RUN_TEST(after_lost_checks_the_state_channel_rests_until_the_fields_are_listed_again);
    RUN_TEST(foreign_and_newer_files_are_told_from_damaged_ones);
    RUN_TEST(a_rule_of_a_later_release_makes_the_file_too_new);
    RUN_TEST(records_that_are_unknown_too_large_or_out_of_place_are_refused);
}
