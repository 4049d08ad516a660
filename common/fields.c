/* Stores and encodes named fields, and reads their values. */
#include "common/fields.h"

#include "common/hash.h"
#include "common/text.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

enum { UNCHECKED_FLAG = 0x80 };

field *fields_add(field_table *table, const char *name, field_kind kind)
{
    const field added = {.name = strdup(name), .name_hash = hash_text(name), .kind = kind};
    if (added.name && table->count < MAX_FIELDS && LIST_ADD(table, added))
        return &table->items[table->count - 1];
    free(added.name);
    return NULL;
}

field *fields_find(const field_table *table, const char *name)
{
    const uint64_t name_hash = hash_text(name);
    for (size_t i = 0; i < table->count; i++) {
        if (table->items[i].name_hash == name_hash)
            return &table->items[i];
    }
    return NULL;
}

void fields_clear(field_table *table)
{
    for (size_t i = 0; i < table->count; i++) {
        free(table->items[i].name);
        buffer_clear(&table->items[i].data);
    }
    free(table->items);
    *table = (field_table){0};
}

/* Empty fields are left out, so that the bytes do not depend on what earlier visits held. */
static void encode_field(const field *column, buffer *out)
{
    if (column->data.size == 0)
        return;
    put_text(out, column->name);
    put_u8(out, (uint8_t)(column->kind | (column->checked ? 0 : UNCHECKED_FLAG)));
    put_varint(out, column->width);
    put_varint(out, column->data.size);
    put_bytes(out, column->data.data, column->data.size);
}

void fields_encode_with_watched(const field_table *table, const field_table *other, buffer *out)
{
    for (size_t i = 0; i < table->count; i++)
        encode_field(&table->items[i], out);
    for (size_t i = 0, count = table->count; i < other->count && count < MAX_FIELDS; i++) {
        const field *column = &other->items[i];
        if (column->is_watched && !fields_find(table, column->name)) {
            encode_field(column, out);
            count++;
        }
    }
    put_text(out, "");
}

void fields_encode(const field_table *table, buffer *out)
{
    fields_encode_with_watched(table, &(field_table){0}, out);
}

bool field_names_include(rp_bytes names, const char *name)
{
    for (cursor in = cursor_over(names); in.left > 0 && !in.failed;) {
        if (strcmp(take_text(&in, FIELD_NAME_SIZE), name) == 0)
            return true;
    }
    return false;
}

static bool holds_whole_values(field_kind kind, rp_bytes data)
{
    if (kind == FIELD_TEXT)
        return data.size == 0 || data.data[data.size - 1] == '\0';
    return data.size % field_value_size(kind) == 0;
}

bool fields_decode(field_table *table, cursor *in)
{
    assert(!table || table->count == 0);
    size_t count = 0;
    for (const char *name; *(name = take_text(in, FIELD_NAME_SIZE));) {
        const uint8_t flags = take_u8(in);
        const field_kind kind = (field_kind)(flags & ~UNCHECKED_FLAG);
        const uint64_t width = take_varint(in, UINT32_MAX);
        const rp_bytes data = take_bytes(in, take_varint(in, in->left));
        in->failed |= kind > FIELD_TEXT || !holds_whole_values(kind, data) || ++count > MAX_FIELDS;
        if (in->failed)
            return false;
        if (!table)
            continue;

        field *column = fields_add(table, name, kind);
        if (!column)
            return false;
        column->checked = !(flags & UNCHECKED_FLAG);
        column->width = (uint32_t)width;
        put_bytes(&column->data, data.data, data.size);
        if (column->data.failed)
            return false;
    }
    return !in->failed;
}

size_t field_value_size(field_kind kind)
{
    if (kind == FIELD_TEXT)
        return 0;
    return kind == FIELD_BYTES ? 1 : sizeof(uint64_t);
}

size_t field_value_count(const field *column)
{
    if (column->kind != FIELD_TEXT)
        return column->data.size / field_value_size(column->kind);
    size_t count = 0;
    for (size_t i = 0; i < column->data.size; i++)
        count += column->data.data[i] == '\0';
    return count;
}

rp_bytes field_take_value(cursor *values, field_kind kind)
{
    if (values->left == 0)
        return (rp_bytes){values->next, 0};
    return take_bytes(values, kind == FIELD_TEXT
                                  ? strnlen((const char *)values->next, values->left) + 1
                                  : field_value_size(kind));
}

uint64_t field_bits(const field *column, size_t index)
{
    assert(column->kind != FIELD_TEXT && index < field_value_count(column));
    cursor in = cursor_over(buffer_bytes(&column->data));
    take_bytes(&in, index * field_value_size(column->kind));
    return column->kind == FIELD_BYTES ? take_u8(&in) : take_u64(&in);
}

const char *field_text(const field *column, size_t index)
{
    assert(column->kind == FIELD_TEXT);
    cursor in = cursor_over(buffer_bytes(&column->data));
    for (; index > 0 && !in.failed; index--)
        take_text(&in, SIZE_MAX);
    return take_text(&in, SIZE_MAX);
}

void field_value_text(const field *column, size_t index, char out[FIELD_VALUE_SIZE])
{
    if (index >= field_value_count(column)) {
        text_copy(out, FIELD_VALUE_SIZE, "missing");
    } else if (column->kind == FIELD_TEXT) {
        text_format(out, FIELD_VALUE_SIZE, "\"%s\"", field_text(column, index));
    } else if (column->kind == FIELD_REAL) {
        const uint64_t bits = field_bits(column, index);
        double real;
        memcpy(&real, &bits, sizeof real);
        text_format(out, FIELD_VALUE_SIZE, "%.17g", real);
    } else if (column->kind == FIELD_SIGNED) {
        text_format(out, FIELD_VALUE_SIZE, "%" PRId64, (int64_t)field_bits(column, index));
    } else {
        text_format(out, FIELD_VALUE_SIZE, "%" PRIu64, field_bits(column, index));
    }
}
