/* Counts records, and keeps the places of those that a reader looks for. */
#include "recorder/format/index.h"

void tally_record(tally *counted, uint8_t type)
{
    counted->marks += type == RECORD_MARK;
    counted->expectations += type == RECORD_EXPECT;
    counted->keyframes += type == RECORD_KEYFRAME;
    counted->screenshots += type == RECORD_SCREENSHOT;
}

void tally_checks(tally *counted, const check_block *block)
{
    counted->checked_iterations += block->count;
    for (uint32_t i = 0; (block->channels & CHANNEL_BIT(CHANNEL_SCREEN)) && i < block->count; i++)
        counted->pictures_on_card += block->fingerprints[CHANNEL_SCREEN][i] == PICTURE_ON_CARD;
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++) {
        const uint32_t bit = CHANNEL_BIT(number) & block->channels;
        for (uint32_t i = 0; (bit & ~counted->channels) && i < block->count; i++)
            counted->channels |= block->fingerprints[number][i] || block->digests[number] ? bit : 0;
    }
}

void tally_input(tally *counted, const input_block *block)
{
    for (size_t i = 0; i < block->entries.count; i++) {
        counted->events += entry_counts_as_event(&block->entries.items[i]);
        counted->has_text |= (event_members(block->entries.items[i].event.type) & MEMBER_TEXT) != 0;
    }
}

void index_note_record(record_index *self, uint8_t type, uint64_t offset)
{
    tally_record(&self->counted, type);
    if (type != RECORD_FILE && (type != RECORD_MARK || self->counted.marks > MAX_LISTED_MARKS))
        return;
    if (self->count < MAX_INDEXED_RECORDS)
        self->offsets[self->count] = offset;
    self->count++;
}

void index_encode(const record_index *self, buffer *out)
{
    if (self->count > MAX_INDEXED_RECORDS)
        return;
    put_varint(out, self->counted.checked_iterations);
    put_varint(out, self->counted.events);
    put_varint(out, self->counted.has_text);
    put_varint(out, self->counted.marks);
    put_varint(out, self->counted.expectations);
    put_varint(out, self->counted.keyframes);
    put_varint(out, self->counted.screenshots);
    put_varint(out, self->count);
    for (size_t i = 0; i < self->count; i++)
        put_varint(out, self->offsets[i] - (i ? self->offsets[i - 1] : 0));
    put_varint(out, self->counted.channels);
    put_varint(out, self->counted.pixel_checks);
    put_varint(out, self->counted.pictures_on_card);
}

bool index_decode(record_index *self, const ending *end, uint64_t file_size)
{
    cursor in = cursor_over(end->rest);
    self->counted.checked_iterations = take_varint(&in, MAX_ITERATIONS);
    self->counted.events = take_varint(&in, INT64_MAX);
    self->counted.has_text = take_varint(&in, 1);
    self->counted.marks = take_varint(&in, file_size);
    self->counted.expectations = take_varint(&in, file_size);
    self->counted.keyframes = take_varint(&in, file_size);
    self->counted.screenshots = take_varint(&in, file_size);
    self->count = (size_t)take_varint(&in, MAX_INDEXED_RECORDS);
    uint64_t offset = 0;
    for (size_t i = 0; i < self->count; i++) {
        const uint64_t step = take_varint(&in, file_size - offset);
        in.failed |= step == 0;
        self->offsets[i] = offset += step;
    }
    self->counted.channels =
        in.left > 0 ? (uint32_t)take_varint(&in, SAMPLED_CHANNELS) : UNKNOWN_CHANNELS;
    self->counted.pixel_checks = in.left > 0 ? take_varint(&in, MAX_ITERATIONS) : 0;
    self->counted.pictures_on_card = in.left > 0 ? take_varint(&in, MAX_ITERATIONS) : 0;
    return !in.failed;
}
