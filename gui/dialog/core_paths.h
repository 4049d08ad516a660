/* The files of the cores that the user has recorded with. A recording holds only a core's name. */
#ifndef GUI_DIALOG_CORE_PATHS_H
#define GUI_DIALOG_CORE_PATHS_H

#include "common/os/path.h"

/* Keeps the absolute path of a core in the user's settings; "" stands for the installed one. */
bool core_path_store(const char *name, const char *path, rp_error *error);

/* The path, or "" where none is kept or its file has gone. */
const char *core_path_load(const char *name, char out[PATH_SIZE]);

#endif
