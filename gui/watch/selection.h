/* The selected value of the watch. It stays with its value when the rows change. */
#ifndef GUI_WATCH_SELECTION_H
#define GUI_WATCH_SELECTION_H

#include "gui/ui/ui.h"
#include "gui/watch/rows.h"

/* A zeroed one has no value of its own yet. */
typedef struct row_selection {
    uint64_t key; /* of the value's run */
    size_t index;

    size_t row, column; /* in the rows of this pass, if there are any */
    bool needs_reveal;  /* it is to be scrolled into view */
} row_selection;

/* Finds the value in new rows. While they lack it, the one in the row `fallback` stands in. */
void selection_find(row_selection *self, const row_list *rows, size_t fallback);

/* Selects the value at a place, or the nearest to it. There must be rows. */
void selection_set(row_selection *self, const row_list *rows, size_t row, size_t column);

/* Takes the keys that move it. Left, Right, Home and End may be left to a text that has a use for
 * them. */
void selection_take_keys(row_selection *self, const row_list *rows, ui *widgets, size_t page,
                         bool has_text);

#endif
