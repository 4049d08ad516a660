/* Compares values, whatever their kind. */
#include "recorder/checks/compare.h"

#include "common/text.h"

/* Goes through the values of one field, as it was recorded and as it is now. */
typedef struct value_walk {
    const field *recorded, *now;
    cursor recorded_values, values;
    size_t next;
} value_walk;

static bool values_differ(const value_walk *walk, rp_bytes recorded, rp_bytes now)
{
    const size_t index = walk->next - 1;
    if ((walk->recorded->kind == FIELD_TEXT) != (walk->now->kind == FIELD_TEXT))
        return true;
    if (walk->recorded->kind == FIELD_TEXT)
        return strcmp((const char *)recorded.data, (const char *)now.data) != 0;
    return field_bits(walk->recorded, index) != field_bits(walk->now, index);
}

/* The index of the next difference, or SIZE_MAX. Where the lengths differ, only the first value
 * that one of them lacks counts. */
static size_t next_difference(value_walk *walk)
{
    while (walk->recorded_values.left > 0 && walk->values.left > 0) {
        const rp_bytes recorded = field_take_value(&walk->recorded_values, walk->recorded->kind);
        const rp_bytes now = field_take_value(&walk->values, walk->now->kind);
        walk->next++;
        if (values_differ(walk, recorded, now))
            return walk->next - 1;
    }
    const bool is_lacking = walk->recorded_values.left > 0 || walk->values.left > 0;
    walk->recorded_values.left = walk->values.left = 0;
    return is_lacking ? walk->next : SIZE_MAX;
}

static void list_difference(const field *recorded, const field *now, size_t index,
                            divergence *found)
{
    field_difference *difference = &found->fields[found->field_count++];
    field_value_name(recorded, index, difference->name);
    field_value_text(recorded, index, difference->recorded);
    field_value_text(now, index, difference->now);
    if (recorded->kind != now->kind && strcmp(difference->recorded, difference->now) == 0)
        text_append(difference->now, sizeof difference->now, " of another type");
}

static void list_differences(const field_table *recorded, const field_table *now, bool firsts,
                             divergence *found)
{
    static const field absent = {0};
    for (size_t i = 0; i < recorded->count; i++) {
        const field *before = &recorded->items[i];
        const field *after = fields_find(now, before->name);
        if (!before->checked)
            continue;
        if (!after)
            after = &absent;
        value_walk walk = {before, after, cursor_over(buffer_bytes(&before->data)),
                           cursor_over(buffer_bytes(&after->data)), 0};
        size_t index = next_difference(&walk);
        if (firsts && index != SIZE_MAX && found->field_count < MAX_FIELD_DIFFERENCES)
            list_difference(before, after, index, found);
        while (!firsts && index != SIZE_MAX && found->field_count < MAX_FIELD_DIFFERENCES &&
               (index = next_difference(&walk)) != SIZE_MAX)
            list_difference(before, after, index, found);
    }
}

void compare_fields(const field_table *recorded, const field_table *now, divergence *found)
{
    found->has_fields = true;
    found->field_count = 0;
    list_differences(recorded, now, true, found);
    list_differences(recorded, now, false, found);
}

/* The fields of an empty list may be there without values, or not at all. */
static bool is_contained(const field_table *part, const field_table *whole)
{
    for (size_t i = 0; i < part->count; i++) {
        const buffer *values = &part->items[i].data;
        const field *other = fields_find(whole, part->items[i].name);
        if (values->size > 0 && (!other || other->data.size != values->size ||
                                 memcmp(other->data.data, values->data, values->size) != 0))
            return false;
    }
    return true;
}

static bool take_same_tables(cursor *first, cursor *second)
{
    field_table one = {0};
    field_table other = {0};
    const bool same = fields_decode(&one, first) && fields_decode(&other, second) &&
                      is_contained(&one, &other) && is_contained(&other, &one);
    fields_clear(&one);
    fields_clear(&other);
    return same;
}

bool compare_keyframes(rp_bytes first, rp_bytes second)
{
    cursor one = cursor_over(first);
    cursor other = cursor_over(second);
    const bool same_head = take_u8(&one) == take_u8(&other) && take_u64(&one) == take_u64(&other);
    const bool same_system = same_head && take_same_tables(&one, &other);
    return same_system && take_same_tables(&one, &other);
}
