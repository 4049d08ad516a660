/* Leaves out all that depends on the machine, the date of an update, or how blocks were cut. */
#include "cli/info_summary.h"

#include "common/hash.h"
#include "recorder/format/scan.h"
#include "recorder/script/events.h"
#include "recorder/script/expect.h"
#include "recorder/seek/keyframe.h"

#include <inttypes.h>

enum { MAX_LISTED_VALUES = 256 }; /* a longer array stands as its digest */

typedef struct review {
    uint64_t input_digest;
    uint64_t digests[SAMPLED_CHANNEL_COUNT];
    uint64_t pixels_digest;
    pixel_history pixels;
    exact_point pointer;
    buffer words;
    buffer last_keyframe;
} review;

static void print_header(const header *head, const summary *found)
{
    char channels[CHANNELS_TEXT_SIZE];
    char area[RECTANGLE_TEXT_SIZE];
    const char *const texts[][2] = {{"engine", head->engine},
                                    {"core", head->conditions.core},
                                    {"name", head->name},
                                    {"author", head->author},
                                    {"notes", head->notes}};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (*texts[i][1])
            print_line(stdout, "%s %s", texts[i][0], texts[i][1]);
    }
    print_line(stdout, "seed %" PRIu64, head->conditions.seed);
    for (size_t i = 0; i < head->conditions.settings.count; i++)
        print_line(stdout, "set %s", head->conditions.settings.items[i]);
    print_line(stdout, "check %s", channels_text(channels, summary_channels(found, head), ","));
    for (size_t i = 0; i < head->conditions.ignored.count; i++)
        print_line(stdout, "ignore %s", rectangle_text(area, head->conditions.ignored.areas[i]));
    for (size_t i = 0; i < head->conditions.watched.count; i++)
        print_line(stdout, "watch %s", head->conditions.watched.items[i]);
    print_line(stdout, "iterations %" PRIu64 " (%" PRIu64 " checked)", found->iterations,
               found->counted.checked_iterations);
    print_line(stdout, "end %s", found->has_end ? end_kind_name(found->end) : "lost");
}

static void digest_input(review *self, const input_block *block)
{
    for (size_t i = 0; i < block->entries.count;) {
        const input_entry *entry = &block->entries.items[i];
        const exact_event event = exact_event_take(block->entries.items, &i, block->entries.count);
        buffer_rewind(&self->words);
        put_varint(&self->words, entry->iteration);
        put_varint(&self->words, entry->offset_us);
        put_varint(&self->words, entry->lag_ms);
        if (entry->lag_ms == 0)
            event_write(&event, &self->pointer, &self->words);
        self->input_digest =
            XXH3_64bits_withSeed(self->words.data, self->words.size, self->input_digest);
    }
}

static void digest_checks(review *self, const check_block *block)
{
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++)
        self->digests[number] += block->digests[number];
    for (uint32_t i = 0; (block->channels & CHANNEL_BIT(CHANNEL_DELAY)) && i < block->count; i++)
        self->digests[CHANNEL_DELAY] +=
            hash_pair(block->fingerprints[CHANNEL_DELAY][i], block->first + i);
}

static void digest_pixels(review *self, const scan *in)
{
    cursor checks = cursor_over(in->payload);
    pixel_history_start(&self->pixels, in->iterations);
    for (pixel_check check; pixel_check_decode(&self->pixels, &checks, &check);)
        self->pixels_digest += hash_pair(check.hash, check.iteration);
}

static void take_record(review *self, const scan *in)
{
    switch (in->found.type) {
    case RECORD_MARK:
        print_line(stdout, "%" PRIu64 " mark %s", in->found.iteration, in->mark);
        break;
    case RECORD_EXPECT:
        buffer_rewind(&self->words);
        expectation_write(&in->expected, &self->words);
        print_line(stdout, "%" PRIu64 " %s", in->found.iteration, buffer_text(&self->words));
        break;
    case RECORD_FILE:
        print_line(stdout, "%s %s%s%016" PRIx64, file_kind_name(in->file.kind), in->file.name,
                   *in->file.name ? " " : "",
                   XXH3_64bits(in->file.bytes.data, in->file.bytes.size));
        break;
    case RECORD_INPUT:
        digest_input(self, &in->input);
        break;
    case RECORD_CHECKS:
        digest_checks(self, &in->checks);
        break;
    case RECORD_PIXEL_CHECKS:
        digest_pixels(self, in);
        break;
    case RECORD_KEYFRAME:
        buffer_rewind(&self->last_keyframe);
        put_bytes(&self->last_keyframe, in->payload.data, in->payload.size);
        break;
    default:
        break;
    }
}

static void print_field(const field *column)
{
    const size_t count = field_value_count(column);
    if (count > MAX_LISTED_VALUES) {
        print_line(stdout, "field %s: %zu values, digest %016" PRIx64, column->name, count,
                   XXH3_64bits(column->data.data, column->data.size));
        return;
    }
    for (size_t index = 0; index < count; index++) {
        char name[FIELD_NAME_SIZE];
        char value[FIELD_VALUE_SIZE];
        field_value_name(column, index, name);
        field_value_text(column, index, value);
        print_line(stdout, "field %s = %s", name, value);
    }
}

static void print_ending(const review *self)
{
    print_line(stdout, "digest input %016" PRIx64, self->input_digest);
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++)
        print_line(stdout, "digest %s %016" PRIx64, channel_name(number), self->digests[number]);
    if (self->pixels_digest)
        print_line(stdout, "digest pixels %016" PRIx64, self->pixels_digest);
    field_table fields = {0};
    const bool has_fields = keyframe_game_fields(buffer_bytes(&self->last_keyframe), &fields);
    for (size_t i = 0; has_fields && i < fields.count; i++) {
        if (fields.items[i].checked)
            print_field(&fields.items[i]);
    }
    fields_clear(&fields);
}

rp_status print_summary(const request *asked, const recording *opened, const summary *found)
{
    rp_error error;
    if (asked->json) {
        error_set(&error, RP_BAD_USAGE, "--summary is text, and does not go with --json");
        return print_error(&error);
    }
    scan *in = scan_new(&opened->medium);
    if (!in) {
        error_no_memory(&error);
        return print_error(&error);
    }
    review self = {0};
    in->unwanted = RECORD_BIT(RECORD_SCREENSHOT);
    print_header(&opened->header, found);
    while (scan_next(in, &error) == READ_RECORD)
        take_record(&self, in);
    print_ending(&self);

    scan_free(in);
    buffer_clear(&self.words);
    buffer_clear(&self.last_keyframe);
    fflush(stdout);
    return found->complete ? RP_OK : print_error(&found->damage);
}
