/* Keeps the state that a file outside the home had before the game changed it. */
#ifndef BACKENDS_MACHINE_FILES_FIRST_STATE_H
#define BACKENDS_MACHINE_FILES_FIRST_STATE_H

#include "backends/machine/files/table.h"

/* Notes that the game has looked at a real path, and what it has found there first. NULL where the
 * table is full. */
path_note *first_state_note(const char *path);

/* Before the first change: copies the file, or the folder with all in it, for the recording and, if
 * it `diverts`, for the game. False with errno where the game's copy cannot be made. */
bool first_state_keep(const char *path, bool diverts);

#endif
