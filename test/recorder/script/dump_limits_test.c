/* A dump builds, or is refused with the limit that it would pass. */
#include "common/os/file.h"
#include "common/text.h"
#include "recorder/format/block_builder.h"
#include "recorder/script/compile.h"
#include "recorder/script/dump.h"
#include "recorder/script/timing.h"
#include "test/recorder/format/specimen.h"

#include <greatest.h>

/* A recording in memory, which can hold what no script could give it. */
typedef struct large_recording {
    recording made;
    block_builder builder;
    buffer payload;
} large_recording;

static void put_record(large_recording *self, record_type type)
{
    writer_put(self->builder.out, type, 0, &self->payload, PACK_FAST);
    buffer_rewind(&self->payload);
}

static void begin(large_recording *self, header head)
{
    *self = (large_recording){.made.medium = {.path = strdup("a.rpr"), .descriptor = -1}};
    self->builder.out = writer_to_memory(&self->made.medium.memory);
    self->builder.effort = PACK_FAST;
    head.engine = "e";
    header_copy(&self->made.header, &head);
    header_encode(&head, &self->payload);
    put_record(self, RECORD_HEADER);
}

static void add_save(large_recording *self, const char *name, uint8_t byte, size_t size)
{
    embedded_file_encode(&(embedded_file){FILE_SAVE, .name = name}, &self->payload);
    memset(buffer_extend(&self->payload, size), byte, size);
    put_record(self, RECORD_FILE);
}

static void add_mark(large_recording *self, uint64_t iteration, size_t number)
{
    put_format(&self->payload, "m%zu%c", number, '\0');
    block_builder_reach(&self->builder, iteration, 0);
    block_builder_note(&self->builder, &(record){RECORD_MARK, STREAM_NOTES, iteration,
                                                 .stored = buffer_bytes(&self->payload)});
    buffer_rewind(&self->payload);
}

/* Dumps it into a.rps, and frees it. Returns the error, or "". */
static const char *dump(large_recording *self, uint64_t iterations)
{
    static rp_error error;
    output_file file;
    block_builder_flush(&self->builder, iterations, 0);
    writer_end(self->builder.out, iterations, &(ending){.kind = END_OPEN}, &self->payload);
    self->made.medium.size = self->made.medium.memory.size;
    const bool done = output_open(&file, "a.rps", &error) &&
                      script_dump(&self->made, file.descriptor, "a.rps", &error);
    output_commit(&file, &error);
    writer_free(self->builder.out);
    block_builder_clear(&self->builder);
    buffer_clear(&self->payload);
    recording_close(&self->made);
    return done ? "" : error.message;
}

TEST it_is_refused_with_nothing_written(const char *said, const char *limit)
{
    buffer written = {0};
    rp_error error;
    ASSERTm(limit, strstr(said, "would not build") && strstr(said, limit));
    ASSERT(os_read_file("a.rps", MIB, &written, &error));
    ASSERT_EQ(0, written.size);
    buffer_clear(&written);
    PASS();
}

TEST saves_that_short_lines_would_swell_past_the_limit_get_long_lines(void)
{
    char name[FILE_NAME_SIZE] = "";
    memset(name, 'n', 200);
    large_recording large;
    begin(&large, (header){0});
    add_save(&large, name, '\n', MIB);
    add_save(&large, "bytes", 0, MIB + 1);
    ASSERT_STR_EQ("", dump(&large, 1));

    summary found;
    rp_error error;
    ASSERT(summarize_file("a.rps", &found, &error));
    ASSERT_EQ(2, found.files.count);
    ASSERT_EQ(2 * MIB + 1, found.files.items[0].size + found.files.items[1].size);
    summary_clear(&found);
    PASS();
}

TEST arguments_that_one_line_cannot_hold_get_several(void)
{
    header head = {.own_loop = true};
    while (head.arguments.count < MAX_ARGUMENTS)
        ASSERT(string_list_add(&head.arguments, "--one-of-many-arguments"));
    large_recording large;
    begin(&large, head);
    header_clear(&head);
    ASSERT_STR_EQ("", dump(&large, 1));

    recording opened;
    rp_error error;
    ASSERT(recording_open(&opened, "a.rps", &error));
    ASSERT_EQ(MAX_ARGUMENTS, opened.header.arguments.count);
    recording_close(&opened);
    PASS();
}

TEST a_dump_past_the_size_of_a_script_is_refused(void)
{
    large_recording large;
    begin(&large, (header){0});
    add_save(&large, "one", 0, MAX_FILE_SIZE);
    add_save(&large, "two", 0, MAX_FILE_SIZE);
    return it_is_refused_with_nothing_written(dump(&large, 1), "the limit of 100 MiB");
}

TEST a_dump_past_the_limits_of_marks_or_of_a_line_is_refused(void)
{
    large_recording large;
    begin(&large, (header){0});
    for (size_t i = 0; i <= MAX_NOTES_PER_ITERATION; i++)
        add_mark(&large, 0, 0);
    CHECK_CALL(it_is_refused_with_nothing_written(dump(&large, 1), "at most 10000"));

    begin(&large, (header){0});
    for (size_t i = 0; i <= MAX_LABELS; i++)
        add_mark(&large, i, i);
    CHECK_CALL(it_is_refused_with_nothing_written(dump(&large, MAX_LABELS + 1), "at most 100000"));

    static char notes[MAX_LINE_SIZE + 1];
    memset(notes, 'n', MAX_LINE_SIZE);
    begin(&large, (header){.notes = notes});
    return it_is_refused_with_nothing_written(dump(&large, 1), "at most 1 MiB");
}

SUITE(dump_limits)
{
    RUN_TEST(saves_that_short_lines_would_swell_past_the_limit_get_long_lines);
    RUN_TEST(arguments_that_one_line_cannot_hold_get_several);
    RUN_TEST(a_dump_past_the_size_of_a_script_is_refused);
    RUN_TEST(a_dump_past_the_limits_of_marks_or_of_a_line_is_refused);
}
