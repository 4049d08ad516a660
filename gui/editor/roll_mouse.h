/* Clicks and drags in the piano roll. */
#ifndef GUI_EDITOR_ROLL_MOUSE_H
#define GUI_EDITOR_ROLL_MOUSE_H

#include "gui/editor/grid.h"

void roll_take_mouse(input_editor *self, ui *widgets, const grid *laid);

#endif
