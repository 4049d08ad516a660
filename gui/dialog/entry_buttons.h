/* The buttons that act on the selected recording. */
#ifndef GUI_DIALOG_ENTRY_BUTTONS_H
#define GUI_DIALOG_ENTRY_BUTTONS_H

#include "gui/dialog/model.h"

float entry_buttons_height(const dialog *self, const entry *shown);
void entry_buttons(dialog *self, ui *widgets, box area, const entry *shown);

#endif
