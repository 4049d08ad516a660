/* Decides which game each recording is of. */
#ifndef GUI_DIALOG_OWNERSHIP_H
#define GUI_DIALOG_OWNERSHIP_H

#include "gui/dialog/recordings.h"

/* The games must last for as long as the recordings are used. */
void ownership_assign(recording_list *known, const game_list *games);

#endif
