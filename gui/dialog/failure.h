/* The modal in which a failure is looked at, and accepted. */
#ifndef GUI_DIALOG_FAILURE_H
#define GUI_DIALOG_FAILURE_H

#include "gui/dialog/failure_view.h"
#include "gui/dialog/model.h"

void failure_pass(dialog *self, ui *widgets);

/* Attends to its replays and its update. True where any was running. */
bool failure_work(dialog *self);

#endif
