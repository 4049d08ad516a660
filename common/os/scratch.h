/* Private temporary folders, and removing files. */
#ifndef COMMON_OS_SCRATCH_H
#define COMMON_OS_SCRATCH_H

#include "common/os/path.h"

/* A process can have its scratch folder open as this descriptor. It then knows the folder by the
 * same path in every run, and in every copy of itself. */
#define SCRATCH_DESCRIPTOR 243
#define SCRATCH_ALIAS "/proc/self/fd/243"

/* Creates one in `parent`, or in TMPDIR where that is NULL. After an error, `out` is "". */
bool os_make_scratch_folder(char out[PATH_SIZE], const char *parent, rp_error *error);

/* Removes it with the files in it; "" is no folder. Safe in a signal handler. */
void os_remove_scratch_folder(const char *folder);

/* Returns 0, or an error number. */
int os_remove_file(const char *path);

#endif
