/* Reads and changes the fields that file_set_visit() makes, and two more for the references. */
#include "recorder/seek/keyframe_saves.h"

#include "common/file_set.h"
#include "common/hash.h"

#define SIZES "saves[].contents.size"
#define BYTES "saves[].contents.bytes"
#define POSITIONS "saves[].stored_at"
#define HASHES "saves[].hash"

static cursor values_of(const field_table *table, const char *name)
{
    const field *column = fields_find(table, name);
    return column ? cursor_over(buffer_bytes(&column->data)) : (cursor){0};
}

bool keyframe_saves_list(const field_table *table, keyframe_saves *saves)
{
    cursor sizes = values_of(table, SIZES);
    cursor bytes = values_of(table, BYTES);
    cursor positions = values_of(table, POSITIONS);
    cursor hashes = values_of(table, HASHES);
    for (saves->count = 0; sizes.left > 0;) {
        keyframe_save save = {.size = take_u64(&sizes)};
        save.hash = take_u64(&hashes);
        save.stored_at = take_u64(&positions); /* 0 in a table without references */
        if (!save.stored_at) {
            const rp_bytes own = take_bytes(&bytes, save.size);
            save.bytes = own.data;
            save.hash = XXH3_64bits(own.data, own.size);
        }
        if (sizes.failed || bytes.failed || saves->count == MAX_FILES || !LIST_ADD(saves, save))
            return false;
    }
    return true;
}

const keyframe_save *keyframe_saves_find(const keyframe_saves *saves, const keyframe_save *wanted)
{
    for (size_t i = 0; i < saves->count; i++) {
        if (saves->items[i].hash == wanted->hash && saves->items[i].size == wanted->size)
            return &saves->items[i];
    }
    return NULL;
}

static buffer *data_of(field_table *table, const char *name, field_kind kind)
{
    field *column = fields_find(table, name);
    if (!column)
        column = fields_add(table, name, kind);
    return column ? &column->data : NULL;
}

static bool add_number(field_table *table, const char *name, uint64_t value)
{
    buffer *values = data_of(table, name, FIELD_UNSIGNED);
    if (values)
        put_u64(values, value);
    return values && !values->failed;
}

bool keyframe_saves_refer(field_table *table, const keyframe_saves *saves)
{
    field *kept = fields_find(table, BYTES);
    kept->data.size = 0;
    for (size_t i = 0; i < saves->count; i++) {
        const keyframe_save *save = &saves->items[i];
        if (save->stored_at)
            continue;
        memmove(kept->data.data + kept->data.size, save->bytes, (size_t)save->size);
        kept->data.size += (size_t)save->size;
    }

    bool added = true;
    for (size_t i = 0; added && i < saves->count; i++)
        added = add_number(table, POSITIONS, saves->items[i].stored_at) &&
                add_number(table, HASHES, saves->items[i].hash);
    return added;
}

static void empty_field(field_table *table, const char *name)
{
    field *column = fields_find(table, name);
    if (column)
        buffer_rewind(&column->data);
}

bool keyframe_saves_fill(field_table *table, buffer *bytes)
{
    buffer *place = data_of(table, BYTES, FIELD_BYTES);
    if (!place)
        return false;
    buffer_clear(place);
    *place = *bytes;
    *bytes = (buffer){0};
    empty_field(table, POSITIONS);
    empty_field(table, HASHES);
    return true;
}

void keyframe_saves_drop(field_table *table)
{
    empty_field(table, BYTES);
}
