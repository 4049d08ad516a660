/* Follows each item of each field from one iteration to the next. */
#include "observers/seen_states.h"

#include <stdlib.h>

enum { CHANGES_FOR_FREE = 8 };
#define LARGEST_REAL 1e18

typedef struct followed_item {
    uint64_t value, changes;
    uint8_t seen[(VALUE_CLASSES + 7) / 8];
} followed_item;

typedef struct followed_field {
    uint64_t name_hash, hash;
    LIST(followed_item) items;
    LIST(seen_value) values;
} followed_field;

/* Where memory runs out, it only misses values. */
typedef struct seen_states {
    LIST(followed_field) fields;
    uint64_t iterations;
    int32_t width, height;
} seen_states;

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

static void note_field(followed_field *followed, const field *column, uint64_t iteration)
{
    cursor in = cursor_over(buffer_bytes(&column->data));
    for (uint32_t index = 0; in.left > 0 && index < MAX_WATCHED_ITEMS; index++) {
        if (index == followed->items.count && !LIST_ADD(&followed->items, (followed_item){0}))
            return;
        followed_item *item = &followed->items.items[index];
        const uint64_t value = take_value(&in, column->kind);
        if (item->changes > 0 && value == item->value)
            continue;
        item->value = value;
        item->changes++;

        const seen_value found = {index, (uint32_t)(value % VALUE_CLASSES), iteration};
        const uint8_t bit = (uint8_t)(1U << found.value % 8);
        if (!(item->seen[found.value / 8] & bit) && LIST_ADD(&followed->values, found))
            item->seen[found.value / 8] |= bit;
    }
}

static void note_fields(const observation *seen, const rp_frame *frame)
{
    (void)frame;
    seen_states *self = seen->state;
    const sampler *sampled = seen->sampled;
    const uint64_t iteration = seen->system->iteration;
    if (iteration < seen->argument)
        return;
    self->iterations++;
    self->width = sampled->screen.game_width;
    self->height = sampled->screen.game_height;
    for (size_t i = 0; i < sampled->field_hashes.count; i++) {
        const field *column = &sampled->state.table.items[i];
        if (i == self->fields.count &&
            !LIST_ADD(&self->fields, (followed_field){.name_hash = column->name_hash}))
            return;
        followed_field *followed = &self->fields.items[i];
        if (followed->hash != sampled->field_hashes.items[i])
            note_field(followed, column, iteration);
        followed->hash = sampled->field_hashes.items[i];
    }
}

static bool is_calm(const seen_states *self, const followed_field *followed,
                    const seen_value *found)
{
    return followed->items.items[found->index].changes <= CHANGES_FOR_FREE + self->iterations / 2;
}

static void put_field(const seen_states *self, const followed_field *followed, buffer *out)
{
    size_t count = 0;
    for (size_t i = 0; i < followed->values.count; i++)
        count += is_calm(self, followed, &followed->values.items[i]);
    put_u64(out, followed->name_hash);
    put_varint(out, count);
    for (size_t i = 0; i < followed->values.count; i++) {
        const seen_value *found = &followed->values.items[i];
        if (!is_calm(self, followed, found))
            continue;
        put_varint(out, found->index);
        put_varint(out, found->value);
        put_varint(out, found->iteration);
    }
}

seen_value seen_value_take(cursor *in)
{
    seen_value found;
    found.index = (uint32_t)take_varint(in, MAX_WATCHED_ITEMS - 1);
    found.value = (uint32_t)take_varint(in, VALUE_CLASSES - 1);
    found.iteration = take_varint(in, MAX_ITERATIONS);
    return found;
}

static void send_values(const observation *seen)
{
    const seen_states *self = seen->state;
    buffer payload = {0};
    put_varint(&payload, (uint64_t)self->width);
    put_varint(&payload, (uint64_t)self->height);
    for (size_t i = 0; i < self->fields.count; i++)
        put_field(self, &self->fields.items[i], &payload);
    link_send(seen->link, MESSAGE_SEEN_STATES, &payload);
    buffer_clear(&payload);
}

static void clear(void *state)
{
    seen_states *self = state;
    for (size_t i = 0; i < self->fields.count; i++) {
        free(self->fields.items[i].items.items);
        free(self->fields.items[i].values.items);
    }
    free(self->fields.items);
}

const observer seen_states_observer = {"sightings-from", sizeof(seen_states),
                                       .end_iteration = note_fields, .end = send_values,
                                       .clear = clear};
