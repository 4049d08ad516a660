/* A process's view of the scratch folder, into which files are diverted. */
#ifndef BACKENDS_MACHINE_FILES_SCRATCH_H
#define BACKENDS_MACHINE_FILES_SCRATCH_H

#include "backends/machine/files/table.h"

#include <limits.h>

typedef struct scratch_view {
    file_table *table; /* NULL in a process that is neither the game nor one of its helpers */
    char folder[PATH_MAX], outside[PATH_MAX]; /* without links */
} scratch_view;

extern scratch_view scratch;

/* Before main(). The game passes the folder, which its helpers then inherit; others pass NULL. */
void scratch_enter(const char *folder_of_game);

/* For a copy of the game, which has its table and SCRATCH_DESCRIPTOR in that folder already. */
void scratch_move(const char *folder);

/* For a program that turns out to link the library. */
void scratch_leave(void);

/* False also for Reprise's own calls, and for those that SDL and its drivers make for it. */
bool scratch_is_in_use(void);

/* Where a diverted file is. False where that would not fit. */
bool scratch_divert(char out[PATH_MAX], const char *path);

/* Turns a path without links into the one by which the game knows that file. */
void scratch_disguise(char path[PATH_MAX]);

#endif
