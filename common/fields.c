/* Stores, encodes and looks up named fields. */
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
void fields_encode(const field_table *table, buffer *out)
{
    for (size_t i = 0; i < table->count; i++) {
        const field *column = &table->items[i];
        if (column->data.size == 0)
            continue;
        put_text(out, column->name);
        put_u8(out, (uint8_t)(column->kind | (column->checked ? 0 : UNCHECKED_FLAG)));
        put_varint(out, column->width);
        put_varint(out, column->data.size);
        put_bytes(out, column->data.data, column->data.size);
    }
    put_text(out, "");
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

/* Takes the number out of the brackets at `open`, which leaves "[]" there. */
static bool cut_index(char *open, uint64_t *index)
{
    char *close = strchr(open, ']');
    if (!close)
        return false;
    *close = '\0';
    const bool is_number = text_to_u64(open + 1, index) && *index <= UINT32_MAX;
    *close = ']';
    memmove(open + 1, close, strlen(close) + 1);
    return is_number;
}

const field *fields_locate(const field_table *table, const char *name, size_t *index)
{
    char pattern[FIELD_NAME_SIZE];
    if (!text_copy(pattern, sizeof pattern, name))
        return NULL;

    uint64_t element = 0;
    char *open = strrchr(pattern, '[');
    const bool has_element = open && text_ends_with(pattern, "]");
    if (has_element) {
        if (!cut_index(open, &element))
            return NULL;
        *open = '\0';
    }
    uint64_t item = 0;
    open = strchr(pattern, '[');
    if (open && !cut_index(open, &item))
        return NULL;

    const field *column = fields_find(table, pattern);
    if (!column || (column->width > 0 && (!has_element || element >= column->width)) ||
        (column->width == 0 && open && has_element))
        return NULL;
    const uint64_t position = item * (column->width > 0 ? column->width : 1) + element;
    *index = (size_t)position;
    return position < field_value_count(column) ? column : NULL;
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

void field_value_name(const field *column, size_t index, char out[FIELD_NAME_SIZE])
{
    const char *brackets = strstr(column->name, "[]");
    const size_t width = column->width > 0 ? column->width : 1;
    if (brackets)
        text_format(out, FIELD_NAME_SIZE, "%.*s[%zu]%s", (int)(brackets - column->name),
                    column->name, index / width, brackets + 2);
    else
        text_copy(out, FIELD_NAME_SIZE, column->name);
    if (column->width > 0 || (!brackets && index > 0))
        text_append(out, FIELD_NAME_SIZE, "[%zu]", brackets ? index % width : index);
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
