/* Draws the rows of the watch, and takes the clicks on them. */
#ifndef GUI_WATCH_ROW_VIEW_H
#define GUI_WATCH_ROW_VIEW_H

#include "gui/watch/selection.h"

enum { WATCH_ROW_HEIGHT = 22 };

/* What the user has asked for the selected value. */
typedef enum value_request { ASKED_NOTHING, ASKED_PIN, ASKED_EXPECT } value_request;

typedef struct row_view {
    ui *widgets;
    const watch_view *view;
    const row_list *rows;
    row_selection *selected;
    value_request asked;
} row_view;

/* Shows `count` rows from `first` on, which are scrolled by `top` rows. */
void row_view_draw(row_view *self, const char *name, box area, size_t first, size_t count,
                   size_t *top);

#endif
