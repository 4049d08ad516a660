/* Finds values by name, puts them into words, and compares them with the iteration before. */
#include "gui/watch/values.h"

#include "common/text.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

watched_value value_named(const field_table *table, const char *name)
{
    watched_value found = {0};
    if (!table || (found.of = fields_locate(table, name, &found.index)))
        return found;

    /* The values of lists whose lengths vary are only numbered, as in "map[][?].kind#7". */
    char field_name[FIELD_NAME_SIZE];
    const char *sign = strrchr(name, '#');
    uint64_t number;
    if (!sign || !text_to_u64(sign + 1, &number))
        return found;
    text_format(field_name, sizeof field_name, "%.*s", (int)(sign - name), name);
    const field *column = fields_find(table, field_name);
    return column && number < field_value_count(column) ? (watched_value){column, (size_t)number}
                                                        : found;
}

void value_text(watched_value shown, char out[FIELD_VALUE_SIZE])
{
    field_value_text(shown.of, shown.index, out);
    if (shown.of->kind != FIELD_REAL || shown.index >= field_value_count(shown.of))
        return;
    const uint64_t bits = field_bits(shown.of, shown.index);
    double real;
    memcpy(&real, &bits, sizeof real);
    const bool is_float = fabs(real) <= FLT_MAX && real == (float)real;
    for (int digits = FLT_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        text_format(out, FIELD_VALUE_SIZE, "%.*g", digits, real);
        if (is_float ? strtof(out, NULL) == real : strtod(out, NULL) == real)
            return;
    }
}

uint64_t memory_start(const field *memory)
{
    if (!text_starts_with(memory->name, "ram_") || !text_ends_with(memory->name, "0"))
        return 0;
    char digits[FIELD_NAME_SIZE];
    uint64_t start;
    text_format(digits, sizeof digits, "0x%s", memory->name + strlen("ram_"));
    return text_to_u64(digits, &start) ? start : 0;
}

const field *field_before(const watch_view *view, const field *now)
{
    static const field absent = {0};
    const field_table *before = view->before;
    if (!before || before->count == 0)
        return now;
    const size_t place = (size_t)(now - view->fields->items);
    const field *found = place < before->count && before->items[place].name_hash == now->name_hash
                             ? &before->items[place]
                             : fields_find(before, now->name);
    return found && found->kind == now->kind ? found : &absent;
}

bool value_has_changed(watched_value now, const field *before)
{
    if (now.index >= field_value_count(before))
        return true;
    if (now.of->kind != FIELD_TEXT)
        return field_bits(now.of, now.index) != field_bits(before, now.index);
    return strcmp(field_text(now.of, now.index), field_text(before, now.index)) != 0;
}

static void list_changed_texts(watched_value first, size_t end, const field *before,
                               index_list *out)
{
    cursor texts = cursor_over(buffer_bytes(&first.of->data));
    cursor old_texts = cursor_over(buffer_bytes(&before->data));
    for (size_t index = 0; index < end; index++) {
        const rp_bytes text = field_take_value(&texts, FIELD_TEXT);
        const rp_bytes old = field_take_value(&old_texts, FIELD_TEXT);
        if (index >= first.index &&
            (text.size != old.size || memcmp(text.data, old.data, text.size) != 0))
            (void)LIST_ADD(out, index);
    }
}

/* The first offset from `start` on at which the bytes differ, or else `end`. */
static size_t next_difference(const uint8_t *now, const uint8_t *before, size_t start, size_t end)
{
    while (start + sizeof(uint64_t) <= end &&
           memcmp(now + start, before + start, sizeof(uint64_t)) == 0)
        start += sizeof(uint64_t);
    while (start < end && now[start] == before[start])
        start++;
    return start;
}

/* Where memory runs out, some are missing from one pass. */
void values_list_changed(watched_value first, size_t count, const field *before, index_list *out)
{
    const size_t end = first.index + count;
    if (first.of->kind == FIELD_TEXT) {
        list_changed_texts(first, end, before, out);
        return;
    }
    const size_t size = field_value_size(first.of->kind);
    const size_t shared = end * size < before->data.size ? end * size : before->data.size;
    for (size_t index = first.index; index < end; index++) {
        index =
            next_difference(first.of->data.data, before->data.data, index * size, shared) / size;
        if (index < end)
            (void)LIST_ADD(out, index);
    }
}
