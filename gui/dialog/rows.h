/* The pane that lists recordings. */
#ifndef GUI_DIALOG_ROWS_H
#define GUI_DIALOG_ROWS_H

#include "gui/dialog/model.h"

/* How the last verification of a recording went. */
typedef struct badge {
    icon icon;
    colour colour;
    const char *text;
} badge;

badge badge_of(const dialog *self, const entry *shown);
const char *length_text(const entry *shown, char *out, size_t capacity);
void recordings_pane(dialog *self, ui *widgets, box area);

#endif
