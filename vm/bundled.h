/* Finds the recordings that come with an engine. */
#ifndef VM_BUNDLED_H
#define VM_BUNDLED_H

#include "common/os/path.h"

/* Appends the paths of the engine's bundled .rpr files, in byte order. A program in its build tree
 * finds those of the source tree, and an installed one the installed ones. There may be none. */
void bundled_recordings(const char *engine, string_list *paths);

/* True for the path of one that attract mode plays. */
bool bundled_is_demo(const char *path);

#endif
