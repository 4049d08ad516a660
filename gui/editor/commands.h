/* What the editor's keys and buttons do. */
#ifndef GUI_EDITOR_COMMANDS_H
#define GUI_EDITOR_COMMANDS_H

#include "gui/editor/model.h"

void editor_undo(input_editor *self);
void editor_redo(input_editor *self);

/* These work on the selected rows. */
void editor_insert_above(input_editor *self);
void editor_delete_rows(input_editor *self);
void editor_remove_notes(input_editor *self);

void editor_take_keys(input_editor *self, ui *widgets);

#endif
