/* Grows lists. */
#include "common/list.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_CAPACITY = 8 };

bool list_grow(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    size_t grown = *capacity < SMALLEST_CAPACITY ? SMALLEST_CAPACITY : *capacity * 2;
    if (grown < wanted)
        grown = wanted;

    void *memory;
    memcpy(&memory, items, sizeof memory);
    memory = reallocarray(memory, grown, item_size);
    if (!memory)
        return false;
    memcpy(items, &memory, sizeof memory);
    *capacity = grown;
    return true;
}

bool string_list_add(string_list *list, const char *text)
{
    char *copy = strdup(text);
    if (copy && LIST_ADD(list, copy))
        return true;
    free(copy);
    return false;
}

bool string_list_add_all(string_list *list, const string_list *more)
{
    bool added = true;
    for (size_t i = 0; added && i < more->count; i++)
        added = string_list_add(list, more->items[i]);
    return added;
}

bool string_list_has(const string_list *list, const char *text)
{
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], text) == 0)
            return true;
    }
    return false;
}

void string_list_clear(string_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (string_list){0};
}
