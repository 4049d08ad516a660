/* What the dialog does with the files of recordings. */
#ifndef GUI_DIALOG_ACTIONS_H
#define GUI_DIALOG_ACTIONS_H

#include "gui/dialog/model.h"

/* These two act on the recording that the modal is about. */
bool save_edits(dialog *self, rp_error *error);
bool delete_recording(dialog *self, rp_error *error);

void repair_recording(dialog *self, const entry *damaged);

/* The new file that a repair would write. */
bool repaired_path(const entry *damaged, char path[PATH_SIZE], rp_error *error);

#endif
