/* The dialog, in which users play, record and verify. It has no window of its own. */
#ifndef GUI_DIALOG_DIALOG_H
#define GUI_DIALOG_DIALOG_H

#include "gui/dialog/model.h"

/* NULL where memory ran out. */
dialog *dialog_new(void);
void dialog_free(dialog *self);

void dialog_pass(dialog *self, ui *widgets);

/* Selects a file, or gives it to the modal that asks for a game. */
void dialog_drop(dialog *self, const char *path);

#endif
