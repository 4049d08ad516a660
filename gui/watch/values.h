/* What the watch is given, and what it tells of one value. */
#ifndef GUI_WATCH_VALUES_H
#define GUI_WATCH_VALUES_H

#include "recorder/checks/verdict.h"

typedef struct watch_view {
    const field_table *fields; /* after the shown iteration; may be NULL or empty */
    const field_table *before; /* after the iteration before it, or NULL */
    const verdict *failure;    /* where the shown iteration is at or past a divergence, else NULL */
    bool can_expect;
    bool has_keyboard;
    bool awaits_fields; /* which the game has not sent yet */
} watch_view;

typedef struct watched_value {
    const field *of;
    size_t index;
} watched_value;

typedef LIST(size_t) index_list;

/* The value that has a name, or one whose `of` is NULL. The table may be NULL. */
watched_value value_named(const field_table *table, const char *name);

/* As field_value_text(), but a real number has no more digits than tell it from its neighbours. */
void value_text(watched_value shown, char out[FIELD_VALUE_SIZE]);

/* The address of a memory's first byte: 0, unless a core has named it by that, as in "ram_c000". */
uint64_t memory_start(const field *memory);

/* What a field of the view was before: an empty one if it is new, and itself if that is unknown. */
const field *field_before(const watch_view *view, const field *now);

bool value_has_changed(watched_value now, const field *before);

/* Appends the indices of the changed values among `count` from `first` on. */
void values_list_changed(watched_value first, size_t count, const field *before, index_list *out);

#endif
