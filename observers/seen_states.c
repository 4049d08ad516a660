/* Follows each item of each field from one iteration to the next. */
#include "observers/seen_states.h"

#include <stdlib.h>

enum { CHANGES_FOR_FREE = 8 };
#define LARGEST_REAL 1e18

/* A fraction would make every value new. */
static uint64_t whole_part(uint64_t bits)
{
    double real;
    memcpy(&real, &bits, sizeof real);
    return real > -LARGEST_REAL && real < LARGEST_REAL ? (uint64_t)(int64_t)real : 0;
}

static uint64_t take_value(cursor *in, field_kind kind)
{
    switch (kind) {
    case FIELD_TEXT:
        return hash_text(take_text(in, SIZE_MAX));
    case FIELD_BYTES:
        return take_u8(in);
    case FIELD_REAL:
        return whole_part(take_u64(in));
    default:
        return take_u64(in);
    }
}

static void note_field(watched_field *watched, const field *column, uint64_t iteration)
{
    cursor in = cursor_over(buffer_bytes(&column->data));
    for (uint32_t index = 0; in.left > 0 && index < MAX_WATCHED_ITEMS; index++) {
        if (index == watched->items.count && !LIST_ADD(&watched->items, (watched_item){0}))
            return;
        watched_item *item = &watched->items.items[index];
        const uint64_t value = take_value(&in, column->kind);
        if (item->changes > 0 && value == item->value)
            continue;
        item->value = value;
        item->changes++;

        const sighting sighted = {index, (uint32_t)(value % SIGHTED_VALUES), iteration};
        const uint8_t bit = (uint8_t)(1U << sighted.value % 8);
        if (!(item->seen[sighted.value / 8] & bit) && LIST_ADD(&watched->sighted, sighted))
            item->seen[sighted.value / 8] |= bit;
    }
}

void sightings_note(sightings *self, const sampler *sampled, const rp_frame *frame,
                    uint64_t iteration)
{
    self->iterations++;
    if (frame) {
        self->width = frame->width;
        self->height = frame->height;
    }
    for (size_t i = 0; i < sampled->field_hashes.count; i++) {
        const field *column = &sampled->state.table.items[i];
        if (i == self->fields.count &&
            !LIST_ADD(&self->fields, (watched_field){.name_hash = column->name_hash}))
            return;
        watched_field *watched = &self->fields.items[i];
        if (watched->hash != sampled->field_hashes.items[i])
            note_field(watched, column, iteration);
        watched->hash = sampled->field_hashes.items[i];
    }
}

static bool is_calm(const sightings *self, const watched_field *watched, const sighting *sighted)
{
    return watched->items.items[sighted->index].changes <= CHANGES_FOR_FREE + self->iterations / 2;
}

static void put_field(const sightings *self, const watched_field *watched, buffer *out)
{
    size_t count = 0;
    for (size_t i = 0; i < watched->sighted.count; i++)
        count += is_calm(self, watched, &watched->sighted.items[i]);
    put_u64(out, watched->name_hash);
    put_varint(out, count);
    for (size_t i = 0; i < watched->sighted.count; i++) {
        const sighting *sighted = &watched->sighted.items[i];
        if (!is_calm(self, watched, sighted))
            continue;
        put_varint(out, sighted->index);
        put_varint(out, sighted->value);
        put_varint(out, sighted->iteration);
    }
}

sighting sighting_take(cursor *in)
{
    sighting sighted;
    sighted.index = (uint32_t)take_varint(in, MAX_WATCHED_ITEMS - 1);
    sighted.value = (uint32_t)take_varint(in, SIGHTED_VALUES - 1);
    sighted.iteration = take_varint(in, MAX_ITERATIONS);
    return sighted;
}

void sightings_send(const sightings *self, const parent_link *link)
{
    buffer payload = {0};
    put_varint(&payload, (uint64_t)self->width);
    put_varint(&payload, (uint64_t)self->height);
    for (size_t i = 0; i < self->fields.count; i++)
        put_field(self, &self->fields.items[i], &payload);
    link_send(link, LINK_SIGHTINGS, &payload);
    buffer_clear(&payload);
}

void sightings_clear(sightings *self)
{
    for (size_t i = 0; i < self->fields.count; i++) {
        free(self->fields.items[i].items.items);
        free(self->fields.items[i].sighted.items);
    }
    free(self->fields.items);
}
