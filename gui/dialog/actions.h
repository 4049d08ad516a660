/* What the dialog does with engines and recordings. */
#ifndef GUI_DIALOG_ACTIONS_H
#define GUI_DIALOG_ACTIONS_H

#include "gui/dialog/model.h"

bool engine_needs_core(const rp_engine *engine);

void start_game(dialog *self, bool recorded);
void start_playback(dialog *self, const entry *replayed, uint64_t from);
void start_verifying(dialog *self, const entry *verified);
const verification *verification_for(const dialog *self, const entry *verified); /* or NULL */

/* Attends to child processes, for at most that long. True where any was there. */
bool dialog_work(dialog *self, uint64_t longest_us);

/* These two act on the recording that the modal is about. */
bool save_edits(dialog *self, rp_error *error);
bool delete_recording(dialog *self, rp_error *error);

void repair_recording(dialog *self, const entry *damaged);

#endif
