/* Keeps for each item that has changed how often it did, and a bit for each value. */
#include "observers/value_log.h"

#include <stdlib.h>

enum { PAGE_ITEMS = 64, MAX_LOGGED_VALUES = 1 << 17 };

typedef struct logged_item {
    uint32_t changes;
    uint8_t seen[(VALUE_CLASSES + 7) / 8];
} logged_item;

static logged_item *find_item(const value_log *self, uint32_t index)
{
    const size_t page = index / PAGE_ITEMS;
    if (page >= self->pages.count || !self->pages.items[page])
        return NULL;
    return &self->pages.items[page][index % PAGE_ITEMS];
}

static logged_item *add_item(value_log *self, uint32_t index)
{
    const size_t page = index / PAGE_ITEMS;
    while (self->pages.count <= page) {
        if (!LIST_ADD(&self->pages, NULL)) // NOLINT(bugprone-sizeof-expression): a list of pointers
            return NULL;
    }
    if (!self->pages.items[page])
        self->pages.items[page] = calloc(PAGE_ITEMS, sizeof(logged_item));
    return find_item(self, index);
}

void value_log_add(value_log *self, seen_value change)
{
    logged_item *item = add_item(self, change.index);
    if (!item)
        return;
    item->changes++;
    const uint8_t bit = (uint8_t)(1U << change.value % 8);
    if (!(item->seen[change.value / 8] & bit) && self->values.count < MAX_LOGGED_VALUES &&
        LIST_ADD(&self->values, change))
        item->seen[change.value / 8] |= bit;
}

bool value_log_is_calm(const value_log *self, uint32_t index, uint64_t iterations)
{
    const logged_item *item = find_item(self, index);
    return item && 2 * (uint64_t)item->changes < iterations;
}

void value_log_put(const value_log *self, uint64_t name_hash, uint64_t iterations, buffer *out)
{
    size_t count = 0;
    for (size_t i = 0; i < self->values.count; i++)
        count += value_log_is_calm(self, self->values.items[i].index, iterations);
    if (count == 0)
        return;
    put_u64(out, name_hash);
    put_varint(out, count);
    for (size_t i = 0; i < self->values.count; i++) {
        const seen_value *found = &self->values.items[i];
        if (!value_log_is_calm(self, found->index, iterations))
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

void value_log_clear(value_log *self)
{
    for (size_t i = 0; i < self->pages.count; i++)
        free(self->pages.items[i]);
    free(self->pages.items);
    free(self->values.items);
}
