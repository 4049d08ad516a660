/* Compares each field with what it held one iteration earlier. */
#include "observers/seen_output.h"
#include "observers/seen_values.h"

#include <stdlib.h>

enum { STRIDE = 64 }; /* bytes that are passed over at once where none has changed */
#define LARGEST_REAL 1e18

typedef struct followed_field {
    uint64_t name_hash, hash;
    buffer last; /* its bytes, or 8 for each item of any other kind */
    value_log log;
} followed_field;

/* Where memory runs out, it only misses values. */
typedef struct seen_states {
    LIST(followed_field) fields;
    buffer numbers; /* of the field in hand */
    uint64_t iterations;
    int32_t width, height;
    bool has_calm_change;
    seen_output output; /* until then */
} seen_states;

/* A fraction would make every value new. */
static uint64_t whole_part(uint64_t bits)
{
    double real;
    memcpy(&real, &bits, sizeof real);
    return real > -LARGEST_REAL && real < LARGEST_REAL ? (uint64_t)(int64_t)real : 0;
}

static rp_bytes whole_numbers_of(const field *column, buffer *room)
{
    if (column->kind != FIELD_TEXT && column->kind != FIELD_REAL)
        return buffer_bytes(&column->data);
    buffer_rewind(room);
    for (cursor in = cursor_over(buffer_bytes(&column->data)); in.left > 0 && !in.failed;)
        put_u64(room, column->kind == FIELD_TEXT ? hash_text(take_text(&in, SIZE_MAX))
                                                 : whole_part(take_u64(&in)));
    return buffer_bytes(room);
}

static bool is_unchanged(const buffer *last, const uint8_t *now, size_t at, size_t size)
{
    return at + size <= last->size && memcmp(last->data + at, now + at, size) == 0;
}

static void note_changes(seen_states *self, followed_field *followed, rp_bytes now, size_t size,
                         uint64_t iteration)
{
    const uint8_t *bytes = now.data;
    for (size_t at = 0; at + size <= now.size && at / size < MAX_WATCHED_ITEMS; at += size) {
        while (at % STRIDE == 0 && at + STRIDE < now.size &&
               is_unchanged(&followed->last, bytes, at, STRIDE))
            at += STRIDE;
        if (at / size >= MAX_WATCHED_ITEMS || is_unchanged(&followed->last, bytes, at, size))
            continue;
        cursor in = cursor_over((rp_bytes){bytes + at, size});
        const uint64_t value = size == 1 ? take_u8(&in) : take_u64(&in);
        const seen_value change = {(uint32_t)(at / size), (uint32_t)(value % VALUE_CLASSES),
                                   iteration};
        value_log_add(&followed->log, change);
        self->has_calm_change |= value_log_is_calm(&followed->log, change.index, self->iterations);
    }
}

static void note_fields(seen_states *self, const sampler *sampled, uint64_t iteration)
{
    for (size_t i = 0; i < sampled->field_hashes.count; i++) {
        const field *column = &sampled->state.table.items[i];
        if (i == self->fields.count &&
            !LIST_ADD(&self->fields, (followed_field){.name_hash = column->name_hash}))
            return;
        followed_field *followed = &self->fields.items[i];
        if (followed->hash == sampled->field_hashes.items[i])
            continue;
        followed->hash = sampled->field_hashes.items[i];
        const rp_bytes now = whole_numbers_of(column, &self->numbers);
        if (self->iterations > 1)
            note_changes(self, followed, now, column->kind == FIELD_BYTES ? 1 : sizeof(uint64_t),
                         iteration);
        buffer_rewind(&followed->last);
        put_bytes(&followed->last, now.data, now.size);
    }
}

/* A checkpoint may come from a run that had begun to look. */
static void start(const observation *seen)
{
    seen->system->drawn = (call_summary){0};
}

static void note_iteration(const observation *seen, const rp_frame *frame)
{
    seen_states *self = seen->state;
    if (seen->system->iteration < seen->argument)
        return;
    self->iterations++;
    self->width = seen->sampled->screen.game_width;
    self->height = seen->sampled->screen.game_height;
    note_fields(self, seen->sampled, seen->system->iteration);
    if (!self->has_calm_change)
        seen_output_take(&self->output, seen, frame);
    seen->system->drawn.is_wanted = !self->has_calm_change;
}

static void note_sound(const observation *seen, const int16_t *sound, size_t frames)
{
    seen_states *self = seen->state;
    if (self->iterations > 0 && !self->has_calm_change)
        spectrum_hear(&self->output.sound, sound, frames, seen->system->audio.format.channels);
}

static void send_values(const observation *seen)
{
    const seen_states *self = seen->state;
    buffer payload = {0};
    put_varint(&payload, (uint64_t)self->width);
    put_varint(&payload, (uint64_t)self->height);
    for (size_t i = 0; i < self->fields.count; i++) {
        const followed_field *followed = &self->fields.items[i];
        value_log_put(&followed->log, followed->name_hash, self->iterations, &payload);
    }
    if (!self->has_calm_change)
        seen_output_put(&self->output, &payload);
    link_send(seen->link, MESSAGE_SEEN_STATES, &payload);
    buffer_clear(&payload);
}

static void clear(void *state)
{
    seen_states *self = state;
    for (size_t i = 0; i < self->fields.count; i++) {
        buffer_clear(&self->fields.items[i].last);
        value_log_clear(&self->fields.items[i].log);
    }
    free(self->fields.items);
    buffer_clear(&self->numbers);
    seen_output_clear(&self->output);
}

const observer seen_states_observer = {"sightings-from",
                                       sizeof(seen_states),
                                       .start = start,
                                       .sound = note_sound,
                                       .end_iteration = note_iteration,
                                       .end = send_values,
                                       .clear = clear};
