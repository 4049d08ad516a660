/* The dialog, in which users play, record and verify. It has no window of its own. */
#ifndef GUI_DIALOG_DIALOG_H
#define GUI_DIALOG_DIALOG_H

#include "gui/dialog/model.h"

/* NULL where memory ran out. */
dialog *dialog_new(void);
void dialog_free(dialog *self);

void dialog_pass(dialog *self, ui *widgets);

/* Attends to child processes, for at most that long. True where any was there. */
bool dialog_work(dialog *self, uint64_t longest_us);

/* Selects a recording, opens a project, or gives the file to a form that asks for one. */
void dialog_drop(dialog *self, const char *path);

#endif
