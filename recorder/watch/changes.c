/* docs/format.md describes the bytes. */
#include "recorder/watch/changes.h"

enum { FULL_CHANGES_SIZE = 128, FULL_FIELD_SIZE = 64, NOT_STORED = 0 };

static bool are_same(rp_bytes first, rp_bytes second)
{
    return first.size == second.size && memcmp(first.data, second.data, first.size) == 0;
}

static uint64_t bits_of(rp_bytes value)
{
    cursor in = cursor_over(value);
    return value.size == 1 ? take_u8(&in) : take_u64(&in);
}

/* False where there are too many. */
static bool put_values(const field *column, rp_bytes earlier, buffer *out)
{
    const size_t full_size = out->size + FULL_FIELD_SIZE;
    cursor before = cursor_over(earlier);
    cursor now = cursor_over(buffer_bytes(&column->data));
    put_varint(out, field_value_count(column) + 1);
    for (uint64_t gap = 1; now.left > 0 && out->size <= full_size; gap++) {
        const rp_bytes old_value = field_take_value(&before, column->kind);
        const rp_bytes value = field_take_value(&now, column->kind);
        if (are_same(old_value, value))
            continue;
        put_varint(out, gap);
        if (column->kind == FIELD_TEXT)
            put_bytes(out, value.data, value.size);
        else
            put_signed(out, (int64_t)(bits_of(value) - bits_of(old_value)));
        gap = 0;
    }
    put_varint(out, 0);
    return out->size <= full_size;
}

void changes_encode(const watcher *watched, const field_table *table, buffer *out)
{
    const size_t full_size = out->size + FULL_CHANGES_SIZE;
    size_t next_column = 0;
    if (!watched->follows_last)
        return;
    for (size_t i = 0; i < watched->fields.count; i++) {
        const watched_field *changed = &watched->fields.items[i];
        if (!changed->has_changed)
            continue;
        if (out->size >= full_size)
            return;
        const field *column = &table->items[changed->column];
        put_varint(out, changed->column - next_column + 1);
        next_column = changed->column + 1;
        put_u8(out, (uint8_t)column->kind);
        const size_t start = out->size;
        if (!put_values(column, watched_before(changed), out)) {
            out->size = start;
            put_varint(out, NOT_STORED);
        }
    }
    put_varint(out, 0);
}

static void put_number(buffer *out, field_kind kind, uint64_t bits)
{
    if (kind == FIELD_BYTES)
        put_u8(out, (uint8_t)bits);
    else
        put_u64(out, bits);
}

/* Writes the values, as they were recorded. False where they were not stored. */
static bool take_values(cursor *in, field_kind kind, rp_bytes earlier, buffer *out)
{
    const uint64_t stored = take_varint(in, MAX_WATCHED_SIZE);
    if (stored == NOT_STORED)
        return false;
    cursor before = cursor_over(earlier);
    uint64_t gap = take_varint(in, stored);
    for (uint64_t index = 1; index < stored && !in->failed; index++) {
        const rp_bytes old_value = field_take_value(&before, kind);
        if (gap != 1) {
            put_bytes(out, old_value.data, old_value.size);
            gap -= gap > 0;
            continue;
        }
        if (kind == FIELD_TEXT)
            put_text(out, take_text(in, SIZE_MAX));
        else
            put_number(out, kind, bits_of(old_value) + (uint64_t)take_signed(in));
        gap = take_varint(in, stored);
    }
    in->failed |= gap != 0;
    return !in->failed;
}

static const watched_field *find_watched(const watcher *watched, const field_table *table,
                                         const char *name)
{
    const field *column = fields_find(table, name);
    for (size_t i = 0; column && i < watched->fields.count; i++) {
        if (&table->items[watched->fields.items[i].column] == column)
            return &watched->fields.items[i];
    }
    return NULL;
}

/* `in` is NULL for a field that has not changed. */
static void add_recorded(const field *now, rp_bytes before, cursor *in, field_table *recorded)
{
    buffer values = {0};
    const field_kind kind = in ? (field_kind)take_varint(in, FIELD_TEXT) : now->kind;
    const bool fits = field_value_size(kind) == field_value_size(now->kind);
    if (!in)
        put_bytes(&values, before.data, before.size);
    const bool is_known = !in || take_values(in, kind, fits ? before : (rp_bytes){0}, &values);
    field *added = is_known && fits && now->name ? fields_add(recorded, now->name, kind) : NULL;
    if (added) {
        added->checked = true;
        added->data = values;
    } else {
        buffer_clear(&values);
    }
}

void changes_apply(const watcher *watched, const field_table *table, rp_bytes names,
                   rp_bytes changes, field_table *recorded)
{
    cursor listed = cursor_over(names);
    cursor in = cursor_over(changes);
    uint64_t gap = take_varint(&in, MAX_FIELDS);
    while (watched->follows_last && listed.left > 0 && !listed.failed && !in.failed) {
        const watched_field *found = find_watched(watched, table, take_text(&listed, SIZE_MAX));
        const field *now = found ? &table->items[found->column] : &(field){0};
        add_recorded(now, found ? watched_before(found) : (rp_bytes){0}, gap == 1 ? &in : NULL,
                     recorded);
        gap = gap == 1 ? take_varint(&in, MAX_FIELDS) : gap - (gap > 0);
    }
}
