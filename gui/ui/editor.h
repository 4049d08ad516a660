/* The text of a field, with its caret and its selection. It is always valid UTF-8. */
#ifndef GUI_UI_EDITOR_H
#define GUI_UI_EDITOR_H

#include "gui/ui/ui.h"

enum { EDITOR_SIZE = 4096 };

/* A zeroed one is an empty single line. */
typedef struct editor {
    char text[EDITOR_SIZE];
    size_t caret, anchor; /* the selection lies between them */
    bool has_lines;
    bool changed; /* by the user, since it was set */
    float offset; /* how far the field is scrolled */
} editor;

/* Replaces the text, and selects it if it is a single line. One that is too long is cut. */
void editor_set(editor *self, const char *text);

size_t editor_start(const editor *self);
size_t editor_end(const editor *self);

void editor_move(editor *self, size_t offset, bool selecting);
void editor_select_word(editor *self);

/* Takes the event of the pass where it is typed text, or a key that edits. */
void editor_take_event(editor *self, ui *context);

#endif
