/* The modal boxes, which lie over the dialog until they are answered. */
#ifndef GUI_DIALOG_MODALS_H
#define GUI_DIALOG_MODALS_H

#include "gui/dialog/model.h"

void modal_open(dialog *self, ui *widgets, modal_kind kind);

/* The form of a program or a project, for a new one instead of the selected one. */
void modal_open_to_add(dialog *self, ui *widgets, modal_kind kind);

void modal_pass(dialog *self, ui *widgets);

#endif
