/* The prompts for a new column, for the mouse's position, for an iteration and for a mark. */
#ifndef GUI_EDITOR_PROMPTS_H
#define GUI_EDITOR_PROMPTS_H

#include "gui/editor/model.h"

void editor_ask_for_column(input_editor *self);
void editor_ask_for_pointer(input_editor *self);
void editor_ask_for_iteration(input_editor *self);
void editor_ask_for_mark(input_editor *self);

/* While one of those is open. */
void editor_prompt_pass(input_editor *self, ui *widgets, box panel);

#endif
