/* Verifies recordings in the background, with one `reprise test` for each. */
#ifndef GUI_DIALOG_VERIFYING_H
#define GUI_DIALOG_VERIFYING_H

#include "gui/dialog/model.h"

void start_verifying(dialog *self, const entry *verified);
void verify_all(dialog *self); /* that are listed, and can be played */
void cancel_verifying(dialog *self);

/* Takes over a `record` whose game has ended, and that goes on to verify its file. */
void adopt_verification(dialog *self, const entry *recorded, task *recording);

const verification *verification_for(const dialog *self, const entry *verified); /* or NULL */

/* Starts and ends verifications. True where there was any. */
bool verifying_work(dialog *self);

#endif
