/* Leads from the name of one value, such as "cars[3].speed", to its field and index, and back. */
#include "common/fields.h"
#include "common/text.h"

#include <stdlib.h>

enum { DECIMAL = 10 };

/* Takes "[number]" off the front of a name. */
static bool take_index(const char **name, uint64_t *index)
{
    char digits[FIELD_NAME_SIZE];
    const char *close = **name == '[' ? strchr(*name, ']') : NULL;
    if (!close)
        return false;
    text_format(digits, sizeof digits, "%.*s", (int)(close - *name - 1), *name + 1);
    *name = close + 1;
    return text_to_u64(digits, index) && *index <= UINT32_MAX;
}

/* Takes "[]", which gives 0, or "[:length]" off the front of a field's name, if it is there. */
static bool take_list(const char **pattern, uint64_t *length)
{
    char *end = (char *)*pattern + 1;
    if (**pattern != '[')
        return false;
    *length = *end == ':' ? strtoull(end + 1, &end, DECIMAL) : 0;
    if (*end != ']')
        return false;
    *pattern = end + 1;
    return true;
}

static bool take_member_sign(const char **name)
{
    const size_t length = text_starts_with(*name, "->") ? 2 : **name == '.';
    *name += length;
    return length > 0;
}

/* Takes all of a field's name off the front of a value's. */
static bool take_match(const char *pattern, const char **name, uint64_t *position, bool *is_list)
{
    while (*pattern) {
        uint64_t length, index;
        if (take_list(&pattern, &length)) {
            if (!take_index(name, &index) || (length > 0 && index >= length))
                return false;
            *position = *position * length + index;
            *is_list = true;
        } else if (take_member_sign(&pattern) ? !take_member_sign(name)
                                              : *pattern++ != *(*name)++) {
            return false;
        }
    }
    return true;
}

const field *fields_locate(const field_table *table, const char *name, size_t *index)
{
    const field *found = NULL;
    for (const field *column = table->items; column && column < table->items + table->count;
         column++) {
        uint64_t position = 0, element = 0;
        bool is_list = false;
        const char *rest = name;
        if (!take_match(column->name, &rest, &position, &is_list))
            continue;
        const bool has_element = *rest;
        if ((has_element && (!take_index(&rest, &element) || *rest)) ||
            (column->width > 0 ? !has_element || element >= column->width : is_list && has_element))
            continue;
        position = position * (column->width > 0 ? column->width : 1) + element;
        if (position >= field_value_count(column))
            continue;
        found = column;
        *index = (size_t)position;
        if (!has_element) /* or else "text[0]" could hide the first number of "text[]" */
            break;
    }
    return found;
}

/* The number of values that one item of a list has, where the rest of the name follows it. */
static uint64_t values_in_item(const char *rest, uint64_t width)
{
    for (uint64_t length; *rest;) {
        if (!take_list(&rest, &length))
            rest++;
        else if (length > 0 && length <= UINT32_MAX && width <= UINT32_MAX)
            width *= length;
    }
    return width;
}

void field_value_name(const field *column, size_t index, char out[FIELD_NAME_SIZE])
{
    if (strstr(column->name, "[?]")) {
        text_format(out, FIELD_NAME_SIZE, "%s#%zu", column->name, index);
        return;
    }
    out[0] = '\0';
    for (const char *rest = column->name; *rest;) {
        uint64_t length;
        if (take_list(&rest, &length)) {
            const size_t size = values_in_item(rest, column->width > 0 ? column->width : 1);
            text_append(out, FIELD_NAME_SIZE, "[%zu]", index / size);
            index %= size;
        } else {
            length = 1 + strcspn(rest + 1, "[");
            text_append(out, FIELD_NAME_SIZE, "%.*s", (int)length, rest);
            rest += length;
        }
    }
    if (column->width > 0 || index > 0)
        text_append(out, FIELD_NAME_SIZE, "[%zu]", index);
}
