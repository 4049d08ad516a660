/* The modal boxes, which lie over the dialog until they are answered. */
#ifndef GUI_DIALOG_MODALS_H
#define GUI_DIALOG_MODALS_H

#include "gui/dialog/model.h"

void modal_open(dialog *self, ui *widgets, modal_kind kind);
void modal_pass(dialog *self, ui *widgets);

#endif
