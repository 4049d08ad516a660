/* Growing arrays of any type. A zeroed one is empty. */
#ifndef COMMON_LIST_H
#define COMMON_LIST_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type takes none */                   \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

/* Makes room for `wanted` items in all. False where memory ran out. */
#define LIST_RESERVE(list, wanted)                                                                 \
    ((wanted) <= (list)->capacity ||                                                               \
     list_grow(&(list)->items, &(list)->capacity, (wanted), sizeof(list)->items[0]))

/* Appends a value. False where memory ran out. */
#define LIST_ADD(list, value)                                                                      \
    (LIST_RESERVE(list, (list)->count + 1) && ((list)->items[(list)->count++] = (value), true))

/* Behind LIST_RESERVE. `items` is the address of the list's pointer. */
bool list_grow(void *items, size_t *capacity, size_t wanted, size_t item_size);

/* Strings that the list owns. */
typedef LIST(char *) string_list;

/* These append copies. False where memory ran out. */
bool string_list_add(string_list *list, const char *text);
bool string_list_add_all(string_list *list, const string_list *more);

bool string_list_has(const string_list *list, const char *text);
void string_list_clear(string_list *list);

#endif
