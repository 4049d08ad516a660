/* Merges a recording's notes and input into timed lines. */
#include "recorder/script/dump.h"

#include "common/os/file.h"
#include "recorder/format/queue.h"
#include "recorder/format/scan.h"
#include "recorder/script/embedded.h"
#include "recorder/script/events.h"
#include "recorder/script/expect.h"
#include "recorder/script/preamble.h"
#include "recorder/script/quote.h"
#include "recorder/script/timing.h"
#include "recorder/summary.h"

#include <inttypes.h>

#define FLUSH_SIZE (64 * KIB)

typedef struct dumper {
    int descriptor;
    const char *name;
    rp_error *error;
    buffer text;
    pointer_place pointer;

    /* In each iteration the marks come first, then the input, and then the expectations. */
    record_queue marks;
    record_queue expectations;
} dumper;

static bool flush(dumper *self, size_t threshold)
{
    if (self->text.failed)
        return error_no_memory(self->error);
    if (self->text.size < threshold)
        return true;
    const bool written =
        os_write(self->descriptor, self->name, buffer_bytes(&self->text), self->error);
    buffer_rewind(&self->text);
    return written;
}

static bool dump_file(dumper *self, reader *in, const listed_file *listed)
{
    record found;
    rp_bytes payload;
    embedded_file file;
    reader_jump(in, listed->offset);
    if (reader_next(in, &found, self->error) != READ_RECORD ||
        !reader_payload(in, &found, &payload, self->error))
        return false;
    if (!embedded_file_decode(&file, payload))
        return reader_malformed(in, &found, self->error);
    embedded_write(&file, &self->text);
    return flush(self, FLUSH_SIZE);
}

static bool dump_preamble(dumper *self, const recording *from, const summary *whole)
{
    preamble_write_header(&from->header, &self->text);
    reader *in = reader_new(&from->medium);
    bool done = in || error_no_memory(self->error);
    for (size_t i = 0; done && i < whole->files.count; i++) {
        if (whole->files.items[i].kind != FILE_GAME_DATA)
            done = dump_file(self, in, &whole->files.items[i]);
    }
    reader_free(in);
    put_u8(&self->text, '\n');
    return done && flush(self, FLUSH_SIZE);
}

static void write_note(const record *note, buffer *out)
{
    const char *name;
    expectation expected;
    script_time_write(note->iteration, 0, out);
    if (note->type == RECORD_MARK && mark_decode(&name, note->stored)) {
        put_format(out, "mark");
        put_rest(out, name);
    } else if (expectation_decode(&expected, note->stored)) {
        expectation_write(&expected, out);
    }
    put_u8(out, '\n');
}

static void dump_notes(dumper *self, uint64_t mark_limit, uint64_t expectation_limit)
{
    for (;;) {
        const record *mark = record_queue_first(&self->marks, mark_limit);
        const record *expected = record_queue_first(&self->expectations, expectation_limit);
        if (!mark && !expected)
            return;
        const bool mark_first = mark && (!expected || mark->iteration <= expected->iteration);
        write_note(mark_first ? mark : expected, &self->text);
        record_queue_drop_first(mark_first ? &self->marks : &self->expectations);
    }
}

static bool dump_block(dumper *self, const input_block *block)
{
    for (size_t i = 0; i < block->entries.count; i++) {
        const input_entry *entry = &block->entries.items[i];
        dump_notes(self, entry->iteration + 1, entry->iteration);
        script_time_write(entry->iteration, entry->offset_us, &self->text);
        if (entry->lag_ms > 0)
            put_format(&self->text, "lag %" PRIu32 "ms", entry->lag_ms);
        else
            event_write(&entry->event, &self->pointer, &self->text);
        put_u8(&self->text, '\n');
        if (!flush(self, FLUSH_SIZE))
            return false;
    }
    dump_notes(self, block->first + block->count, block->first + block->count);
    return flush(self, FLUSH_SIZE);
}

static bool dump_record(dumper *self, const scan *in)
{
    record unpacked = in->found;
    unpacked.stored = in->payload;
    switch (in->found.type) {
    case RECORD_MARK:
        return record_queue_add(&self->marks, &unpacked) || error_no_memory(self->error);
    case RECORD_EXPECT:
        return record_queue_add(&self->expectations, &unpacked) || error_no_memory(self->error);
    case RECORD_INPUT:
        return dump_block(self, &in->input);
    case RECORD_END:
        script_time_write(in->found.iteration, 0, &self->text);
        put_format(&self->text, "end\n");
        return flush(self, 0);
    default:
        return true;
    }
}

static bool dump_timed_lines(dumper *self, const medium *from)
{
    scan *in = scan_new(from);
    if (!in)
        return error_no_memory(self->error);
    read_result result;
    while ((result = scan_next(in, self->error)) == READ_RECORD && dump_record(self, in))
        continue;
    scan_free(in);
    return result == READ_END;
}

bool script_dump(const recording *from, int descriptor, const char *name, rp_error *error)
{
    dumper self = {.descriptor = descriptor, .name = name, .error = error};
    summary whole;
    const bool done = summary_read_whole(&whole, from, error) &&
                      dump_preamble(&self, from, &whole) && dump_timed_lines(&self, &from->medium);
    summary_clear(&whole);
    record_queue_clear(&self.marks);
    record_queue_clear(&self.expectations);
    buffer_clear(&self.text);
    return done;
}
