/* The watch: a panel beside the picture that shows the game's fields. */
#ifndef GUI_WATCH_WATCH_H
#define GUI_WATCH_WATCH_H

#include "gui/ui/editor.h"
#include "gui/watch/selection.h"

enum { WATCH_WIDTH = 300 };

/* A zeroed one is ready. It reads nothing of a view once the pass is over. */
typedef struct watch_panel {
    editor filter;
    bool only_changed;
    string_list pins; /* the names of values */
    row_list rows;
    row_selection selected;
    size_t first_pin, first_row; /* in view, each counted from the start of its part */
} watch_panel;

/* Returns the value that the user wants an expectation of, or one whose `of` is NULL. Takes keys
 * and text only if the view has the keyboard; leaves Tab, the player's chords with Ctrl, and Escape
 * when the filter is empty, to the caller. It leaves the focus and the order of Tab as they are. */
watched_value watch_pass(watch_panel *self, ui *widgets, box area, const watch_view *view);
void watch_clear(watch_panel *self);

#endif
