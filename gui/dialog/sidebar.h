/* The pane that lists the games. */
#ifndef GUI_DIALOG_SIDEBAR_H
#define GUI_DIALOG_SIDEBAR_H

#include "gui/dialog/model.h"

void sidebar_pane(dialog *self, ui *widgets, box area, float heading_height);

#endif
