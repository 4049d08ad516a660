/* The piano roll: iterations down, and controls across. */
#ifndef GUI_EDITOR_ROLL_H
#define GUI_EDITOR_ROLL_H

#include "gui/editor/model.h"

/* It reads only the rows that are in view. */
void roll_pass(input_editor *self, ui *widgets, box area, bool has_keyboard);

#endif
