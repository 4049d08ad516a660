/* Matches the filter against the names of fields, without going through their values. */
#include "gui/watch/filter.h"

#include "common/text.h"
#include "recorder/checks/expected_value.h"

#include <stdlib.h>

enum { DECIMAL = 10 };

static void copy_trimmed(char out[FIELD_NAME_SIZE], const char *typed)
{
    text_copy(out, FIELD_NAME_SIZE, typed + strspn(typed, " "));
    for (size_t size = strlen(out); size > 0 && out[size - 1] == ' '; size--)
        out[size - 1] = '\0';
}

/* While "ram[0x" is being typed, all of "ram" stays in the list. */
static void close_bracket(char text[FIELD_NAME_SIZE + 1])
{
    char *open = strrchr(text, '[');
    if (!open || strchr(open, ']'))
        return;
    if (!open[1] || text_same_word(open + 1, "0x"))
        *open = '\0';
    else
        text_append(text, FIELD_NAME_SIZE + 1, "]");
}

void value_filter_parse(value_filter *self, const char *typed, const field_table *table)
{
    *self = (value_filter){0};
    copy_trimmed(self->text, typed);
    close_bracket(self->text);
    const char *open = strchr(self->text, '[');
    if (!open) {
        self->has_index = text_to_u64(self->text, &self->index);
        return;
    }
    char digits[FIELD_NAME_SIZE];
    const size_t size = strcspn(open + 1, "]");
    text_format(digits, sizeof digits, "%.*s", (int)size, open + 1);
    text_format(self->before_index, FIELD_NAME_SIZE, "%.*s", (int)(open - self->text), self->text);
    text_copy(self->after_index, FIELD_NAME_SIZE, open[1 + size] ? open + 2 + size : "");
    self->has_index = text_to_u64(digits, &self->index);
    self->named = value_named(table, self->text);
}

/* The first index in the name of a value, which never falls from one value to the next. */
static uint64_t outer_index(const field *column, size_t index)
{
    char name[FIELD_NAME_SIZE];
    field_value_name(column, index, name);
    const char *open = strpbrk(name, strstr(column->name, "[?]") ? "#" : "[");
    return open ? strtoull(open + 1, NULL, DECIMAL) : 0;
}

/* How many of the first `count` values have an outer index that is less, or else not more. */
static size_t count_below(const field *column, size_t count, uint64_t outer, bool or_equal)
{
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        const uint64_t found = outer_index(column, middle);
        if (found < outer || (or_equal && found == outer))
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

size_t value_filter_find(const value_filter *self, const field *column, size_t *first)
{
    *first = 0;
    if (column == self->named.of) {
        *first = self->named.index;
        return 1;
    }
    const size_t count = field_value_count(column);
    if (self->has_index && !strchr(self->text, '[') && field_is_memory(column)) {
        const uint64_t offset = self->index - memory_start(column);
        *first = offset < count ? (size_t)offset : 0;
        return offset < count;
    }
    const bool is_indexed = count > 1 || strchr(column->name, '[');
    if (self->has_index && is_indexed && strcasestr(column->name, self->before_index) &&
        strcasestr(column->name, self->after_index)) {
        *first = count_below(column, count, self->index, false);
        const size_t found = count_below(column, count, self->index, true) - *first;
        if (found > 0)
            return found;
        *first = 0;
    }
    return strcasestr(column->name, self->text) ? count : 0;
}
