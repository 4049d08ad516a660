/* The pane of the selected recording. */
#ifndef GUI_DIALOG_DETAILS_H
#define GUI_DIALOG_DETAILS_H

#include "gui/dialog/model.h"

void details_pane(dialog *self, ui *widgets, box area);

#endif
