/* A script may reach each limit, and one past it is refused with its line and cause. */
#include "common/lines.h"
#include "recorder/format/block_builder.h"
#include "recorder/script/compile.h"
#include "test/recorder/format/specimen.h"

#include <greatest.h>
#include <unistd.h>

#define START "reprise 1\nengine e\n"

/* `head`, then `piece` so many times, then `tail`. A '%' in the piece stands for its number. */
typedef struct limit {
    const char *head, *piece, *tail;
    size_t most;
    const char *refusal;
} limit;

static const limit limits[] = {
    {"notes ", "x", "", MIB - 6, "a.rps:3: the line is too long"},
    {"", "1 key up A\n", "", 250000, "a.rps:250003: too many events"},
    {"", "1 wheel 0 0.5\n", "", 125000, "a.rps:125003: too many events"},
    {"", "1 mark m\n", "", 10000, "a.rps:10003: too many marks and expectations"},
    {"", "% mark m%\n", "", 100000, "a.rps:100003: too many names of marks"},
    {"1 mark ", "m", "", 255, "a.rps:3: the mark's name has 256 bytes"},
    {"1 expect ", "x", " == 1", 159, "a.rps:3: the field's name is too long"},
    {"1 expect x == ", "1", "", 1023, "a.rps:3: the value is too long"},
    {"arguments", " a", "", 65536, "a.rps:3: too many arguments"},
    {"", "set k% 1\n", "", 1024, "a.rps:1027: too many settings"},
    {"set ", "k", " 1", 255, "cannot name a setting; expected 1 to 255 bytes"},
    {"", "pin p% \"\"\n", "", 4096, "a.rps:4099: too many files"},
    {"pin ", "p", " \"\"", 1023, "cannot name a pin"},
};

static void write_script(const limit *tried, size_t count, buffer *text)
{
    buffer_rewind(text);
    put_format(text, START "%s", tried->head);
    for (size_t number = 0; number < count; number++) {
        for (const char *letter = tried->piece; *letter; letter++) {
            if (*letter == '%')
                put_format(text, "%zu", number);
            else
                put_u8(text, (uint8_t)*letter);
        }
    }
    put_format(text, "%s", tried->tail);
}

/* The error, or "". */
static const char *compile(const buffer *text)
{
    static rp_error error;
    buffer out = {0};
    const bool compiled = script_compile("a.rps", buffer_bytes(text), &out, &error);
    buffer_clear(&out);
    return compiled ? "" : error.message;
}

TEST each_limit_is_reached_and_then_refused(void)
{
    buffer text = {0};
    for (const limit *tried = limits; tried < limits + COUNT_OF(limits); tried++) {
        write_script(tried, tried->most + 1, &text);
        ASSERTm(tried->refusal, strstr(compile(&text), tried->refusal));
        if (strchr(tried->piece, '\n'))
            continue; /* the refusal's line shows that all before it were taken */
        write_script(tried, tried->most, &text);
        ASSERT_STR_EQ("", compile(&text));
    }
    buffer_clear(&text);
    PASS();
}

TEST a_script_past_its_size_is_refused_from_a_file_or_a_device(void)
{
    summary found;
    rp_error error;
    write_test_text("large.rps", START);
    ASSERT_EQ(0, truncate("large.rps", MAX_SCRIPT_SIZE + 1));
    ASSERT_FALSE(summarize_file("large.rps", &found, &error));
    ASSERT_STR_EQ("large.rps: larger than the limit of 100 MiB", error.message);
    ASSERT_FALSE(summarize_file("/dev/zero", &found, &error));
    ASSERT_STR_EQ("/dev/zero: larger than the limit of 100 MiB", error.message);
    PASS();
}

TEST many_notes_are_spread_over_blocks(void)
{
    buffer text = {0};
    write_script(&(limit){"", "% expect x == 1\n", .tail = ""}, FULL_BLOCK_NOTES + 1, &text);
    write_test_file("a.rps", buffer_bytes(&text));
    buffer_clear(&text);
    ASSERT_EQ(2, count_records("a.rps", RECORD_INPUT));
    ASSERT_EQ(FULL_BLOCK_NOTES + 1, count_records("a.rps", RECORD_EXPECT));
    PASS();
}

TEST long_lines_add_up_to_the_limit_of_the_preamble_or_of_a_file(void)
{
    static const struct {
        const char *start;
        int lines;
        const char *refusal;
    } cases[] = {
        {"set k \"", 17, "a.rps:19: the preamble is too large; expected at most 16 MiB"},
        {"pin p \"", 33, "a.rps:35: 'p' is too large; expected at most 32 MiB"},
    };
    buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        buffer_rewind(&text);
        put_format(&text, START);
        for (int line = 0; line < cases[i].lines; line++)
            put_format(&text, "%s%*s\"\n", cases[i].start, (int)(MIB - KIB), "");
        ASSERTm(cases[i].refusal, strstr(compile(&text), cases[i].refusal));
    }
    buffer_clear(&text);
    PASS();
}

SUITE(script_limits)
{
    RUN_TEST(each_limit_is_reached_and_then_refused);
    RUN_TEST(a_script_past_its_size_is_refused_from_a_file_or_a_device);
    RUN_TEST(many_notes_are_spread_over_blocks);
    RUN_TEST(long_lines_add_up_to_the_limit_of_the_preamble_or_of_a_file);
}
