/* The one path of a file: from the root, and without links. Diverted files count as if they were in
 * their own places, and so the last parts need not exist. */
#ifndef BACKENDS_MACHINE_FILES_REAL_PATH_H
#define BACKENDS_MACHINE_FILES_REAL_PATH_H

#include <limits.h>
#include <stdbool.h>

typedef struct real_path {
    char text[PATH_MAX];
    bool leads_through_scratch; /* so that the kernel would not find it by the path as given */
} real_path;

/* Takes a path as openat() does. False where it is not valid, or is the system's, as in /proc. */
bool real_path_find(real_path *out, int folder, const char *path, bool follows_last);

/* Where such a file is now: `path` itself, or `storage`. */
const char *real_path_locate(char storage[PATH_MAX], const char *path);

#endif
