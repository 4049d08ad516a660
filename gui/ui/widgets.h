/* Buttons, lists, scrolled areas, and the track of a timeline or a progress bar. */
#ifndef GUI_UI_WIDGETS_H
#define GUI_UI_WIDGETS_H

#include "gui/ui/label.h"

typedef enum button_look { LOOK_PLAIN, LOOK_QUIET, LOOK_PRIMARY, LOOK_DANGER } button_look;

/* One with an icon and no label is square. It is known by its tip, or else by its label. */
typedef struct button {
    const char *label;
    icon icon;
    button_look look;
    const char *tip;
    int32_t shortcut;   /* a chord, or 0 */
    colour icon_colour; /* or 0 for that of the label */
    bool disabled;
} button;

float ui_button_width(const ui *self, button shown);

/* True where it has been clicked, or set off by Space, Return or its shortcut. */
bool ui_button(ui *self, box area, button shown);

/* The same at one end of a row, from which they cut its width and a gap. */
bool ui_button_left(ui *self, box *row, button shown);
bool ui_button_right(ui *self, box *row, button shown);

/* Scrolls by the wheel and by a bar. Returns where the content lies; the caller clips it. */
box ui_scroll(ui *self, const char *name, box area, float content_height, float *offset);

/* A zeroed one has its first row selected. */
typedef struct list_state {
    size_t selected;
    size_t revealed; /* the selection that was last scrolled into view */
    float offset;
} list_state;

typedef struct list_rows {
    size_t count;
    float height;
    void (*draw)(void *user, ui *widgets, size_t index, box area); /* only for those in view */
    void *user;
} list_rows;

/* True where the selected row has been opened, by Return or a double click. */
bool ui_list(ui *self, const char *name, box area, list_state *state, list_rows rows);

/* Takes the keys that move a selection, as a list with the focus does. */
void ui_list_keys(ui *self, list_state *state, size_t count, size_t page);

void ui_progress(ui *self, box area, float share);

/* True while the track is held, with the share of its width that is left of the mouse. */
bool ui_drag(ui *self, const char *name, box area, float *share);

#endif
