/* Makes up recordings, and looks into files. */
#include "test/recorder/format/specimen.h"

#include "common/hash.h"
#include "common/os/file.h"
#include "common/settings.h"
#include "common/text.h"
#include "recorder/format/scan.h"
#include "recorder/format/writer.h"

#include <stdlib.h>

typedef struct maker {
    uint64_t seed;
    uint64_t draws;
    writer *out;
    buffer payload;
    input_block block;
    check_block checks;
} maker;

static void require(bool condition)
{
    if (!condition)
        abort();
}

static uint64_t draw(maker *self, uint64_t bound)
{
    return hash_pair(self->seed, self->draws++) % bound;
}

static const char *draw_text(maker *self)
{
    static const char *const texts[] = {
        "plain",  "two words", " padded ", "#1",   "a # b", "\"quoted\"", "back\\slash", "héllo ✓",
        "\x1b[m", "\xff\xfe",  "x\"00\"",  "a\nb", "= 1",   "\x7f",       "\xc2\x9b",    "12+1@3ms",
    };
    return texts[draw(self, COUNT_OF(texts))];
}

static int32_t draw_number(maker *self)
{
    static const int32_t edges[] = {0, 0, 0, 1, -1, INT16_MIN, INT16_MAX, INT32_MIN, INT32_MAX};
    return draw(self, 2) ? edges[draw(self, COUNT_OF(edges))] : (int32_t)draw(self, 20000);
}

static rp_event draw_event(maker *self, rp_event_type type)
{
    rp_event event;
    do {
        event = (rp_event){.type = type};
        event.code = (int32_t)draw(self, draw(self, 2) ? RP_KEY_COUNT : RP_BUTTON_COUNT);
        event.pad = (int32_t)draw(self, RP_PAD_COUNT);
        int32_t *const numbers[] = {&event.value, &event.x, &event.y, &event.dx, &event.dy};
        for (size_t i = 0; i < COUNT_OF(numbers); i++)
            *numbers[i] = draw_number(self);
        text_copy(event.text, sizeof event.text, draw_text(self));
    } while (!event_normalize(&event));
    return event;
}

static void put(maker *self, record_type type, uint64_t iteration)
{
    writer_put(self->out, type, iteration, &self->payload, (packing)draw(self, 2));
    buffer_rewind(&self->payload);
}

static void put_header(maker *self)
{
    header head = {.own_loop = draw(self, 2), .channels = 1 + (uint32_t)draw(self, ALL_CHANNELS)};
    char **const texts[] = {&head.engine, &head.name, &head.author, &head.notes,
                            &head.conditions.core};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        require(text_assign(texts[i], draw_text(self)));
    head.conditions.seed = draw(self, UINT64_MAX);
    head.conditions.date = (int64_t)draw_number(self) * 1000;
    head.conditions.steady_frames = draw(self, 2);
    head.conditions.rules = head.own_loop && head.conditions.seed % 2 ? 0 : TODAYS_RULES;
    rp_error error;
    require(settings_set(&head.conditions.settings, "a key", draw_text(self), &error));
    require(!head.own_loop || string_list_add(&head.arguments, draw_text(self)));
    header_encode(&head, &self->payload);
    put(self, RECORD_HEADER, 0);
    header_clear(&head);
}

static void put_notes(maker *self, uint64_t iteration)
{
    static const uint16_t pixels[] = {1, 2, 3, 4};
    mark_encode(draw_text(self), &self->payload);
    put(self, RECORD_MARK, iteration);

    expectation expected = {.field = draw_text(self), .quoted = true};
    expected.relation = (comparison)draw(self, COMPARISON_COUNT);
    expected.value = draw_text(self);
    expectation_encode(&expected, &self->payload);
    put(self, RECORD_EXPECT, iteration);

    char name[32];
    const char *contents = draw_text(self);
    text_format(name, sizeof name, "saves/slot %d", (int)iteration);
    embedded_file file = {.kind = (file_kind)draw(self, 2), .name = name};
    file.bytes = (rp_bytes){(const uint8_t *)contents, draw(self, strlen(contents) + 2)};
    embedded_file_encode(&file, &self->payload);
    put(self, RECORD_FILE, iteration);

    picture_encode(&(rp_frame){pixels, 2, 2, .format = RP_PIXEL_RGB565}, &self->payload);
    put(self, RECORD_SCREENSHOT, iteration);
    writer_copy(self->out, &(record){UNKNOWN_RECORD_TYPE, STREAM_NOTES, .iteration = iteration});
}

static void add_entry(maker *self, specimen *made, const input_entry *entry)
{
    require(LIST_ADD(&self->block.entries, *entry));
    require(LIST_ADD(&made->input.entries, *entry));
}

static void add_iteration(maker *self, specimen *made)
{
    const uint64_t iteration = self->block.first + self->block.count++;
    if (draw(self, 4) == 0)
        add_entry(self, made,
                  &(input_entry){iteration, .lag_ms = 1 + (uint32_t)draw(self, MAX_LAG_MS)});
    for (uint64_t left = draw(self, 3); left > 0; left--) {
        const rp_event_type type = (rp_event_type)(1 + draw(self, LAST_EVENT_TYPE));
        input_entry entry = {iteration, .event = draw_event(self, type)};
        entry.offset_us = draw(self, 2) ? 0 : (uint32_t)draw(self, MAX_ITERATION_US + 1);
        while ((type == RP_EVENT_MOUSE_MOVE || type == RP_EVENT_WHEEL) && draw(self, 2))
            add_entry(
                self, made,
                &(input_entry){iteration, 0, entry.offset_us, draw_event(self, RP_EVENT_FRACTION)});
        add_entry(self, made, &entry);
    }
    check_block_add(&self->checks, &(samples){.values = {draw(self, UINT64_MAX), 7, 0, 0, 10000}});
}

static void put_block(maker *self, specimen *made, size_t number)
{
    if (number % BLOCKS_PER_KEYFRAME == 0) {
        put_text(&self->payload, "room");
        put(self, RECORD_CHECKED_FIELDS, self->block.first);
    }
    check_block_start(&self->checks, self->block.first);
    for (uint64_t left = 1 + draw(self, 12); left > 0; left--)
        add_iteration(self, made);
    put_notes(self, self->block.first + draw(self, self->block.count));

    made->input.count += self->block.count;
    check_block_encode(&self->checks, &self->payload);
    put(self, RECORD_CHECKS, made->input.count);
    self->block.end_us = made->input.count * 10000;
    input_block_encode(&self->block, &self->payload);
    put(self, RECORD_INPUT, made->input.count);
    input_block_advance(&self->block);
    if ((number + 1) % BLOCKS_PER_KEYFRAME == 0) {
        put_u8(&self->payload, 0);
        put_u64(&self->payload, 7);
        put_u16(&self->payload, 0); /* two empty tables */
        put(self, RECORD_KEYFRAME, made->input.count);
    }
}

void specimen_make(specimen *made, uint64_t seed, size_t blocks)
{
    *made = (specimen){0};
    maker self = {.seed = hash_scramble(seed), .out = writer_to_memory(&made->bytes)};
    put_header(&self);
    for (size_t number = 0; number < blocks; number++)
        put_block(&self, made, number);
    ending_encode(&(ending){END_QUIT, .duration_us = self.block.end_us}, &self.payload);
    put(&self, RECORD_END, made->input.count);
    writer_finish(self.out);
    require(!writer_has_failed(self.out));
    writer_free(self.out);
    buffer_clear(&self.payload);
    input_block_clear(&self.block);
}

void specimen_clear(specimen *made)
{
    buffer_clear(&made->bytes);
    input_block_clear(&made->input);
}

void write_test_file(const char *path, rp_bytes bytes)
{
    rp_error error;
    remove(path); /* replacing a file would wait for the disk */
    require(os_write_file(path, bytes, &error));
}

void write_test_text(const char *path, const char *text)
{
    write_test_file(path, (rp_bytes){(const uint8_t *)text, strlen(text)});
}

bool summarize_file(const char *path, summary *found, rp_error *error)
{
    recording opened;
    *found = (summary){0};
    if (!recording_open(&opened, path, error))
        return false;
    const bool read = summary_read(found, &opened, error);
    recording_close(&opened);
    return read;
}

static bool same_entry(const input_entry *first, const input_entry *second)
{
    return first->iteration == second->iteration && first->lag_ms == second->lag_ms &&
           first->offset_us == second->offset_us &&
           memcmp(&first->event, &second->event, sizeof first->event) == 0;
}

bool file_has_input(const char *path, const input_block *expected, uint64_t count)
{
    recording opened;
    rp_error error;
    if (!recording_open(&opened, path, &error))
        return false;
    scan *in = scan_new(&opened.medium);
    const input_entry *wanted = expected->entries.items;
    size_t matched = 0;
    bool same = true;
    read_result result;
    while ((result = scan_next(in, &error)) == READ_RECORD) {
        for (size_t i = 0; in->found.type == RECORD_INPUT && i < in->input.entries.count; i++)
            same = same && matched < expected->entries.count &&
                   same_entry(&wanted[matched++], &in->input.entries.items[i]);
    }
    same &= result == READ_END && in->iterations == count &&
            (matched == expected->entries.count || wanted[matched].iteration >= count);
    scan_free(in);
    recording_close(&opened);
    return same;
}

size_t count_records(const char *path, uint8_t type)
{
    recording opened;
    rp_error error;
    require(recording_open(&opened, path, &error));
    scan *in = scan_new(&opened.medium);
    size_t count = 0;
    read_result result;
    while ((result = scan_next(in, &error)) == READ_RECORD)
        count += in->found.type == type;
    require(result == READ_END);
    scan_free(in);
    recording_close(&opened);
    return count;
}
