/* A field in which text is typed: one line that scrolls sideways, or wrapped lines. */
#ifndef GUI_UI_TEXT_FIELD_H
#define GUI_UI_TEXT_FIELD_H

#include "gui/ui/editor.h"

typedef struct text_field {
    const char *name;
    const char *placeholder; /* shown while it is empty, or NULL */
    icon icon;
} text_field;

/* True where it has the focus. */
bool ui_text_field(ui *self, box area, text_field shown, editor *edited);

#endif
