/* Paths and folders. Functions that fill in a path return false where it would not fit. */
#ifndef COMMON_OS_PATH_H
#define COMMON_OS_PATH_H

#include "common/error.h"
#include "common/list.h"

#include <string.h>

enum { PATH_SIZE = 4096 };

/* The part after the last slash. */
const char *path_name(const char *path);

/* What follows the folder in the path: "", or a slash and more. NULL where it is not in there. It
 * needs libc alone, so the preload can use it. */
static inline const char *path_below(const char *path, const char *folder)
{
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return *folder && strncmp(path, folder, length) == 0 && (path[length] == '/' || !path[length])
               ? path + length
               : NULL;
}

/* `name` inside a folder, or in the folder of a file. An absolute name stays as it is. */
bool path_join(char out[PATH_SIZE], const char *folder, const char *name);
bool path_beside(char out[PATH_SIZE], const char *file, const char *name);

/* The path from the root, without links if the file exists. */
bool os_absolute_path(char out[PATH_SIZE], const char *path);

/* The file of the running program. */
bool os_program_path(char out[PATH_SIZE]);

typedef enum user_folder { USER_DATA, USER_CONFIG } user_folder;

/* `name` inside the user's XDG folder for Reprise. False also where there is no home. */
bool os_user_path(char out[PATH_SIZE], user_folder folder, const char *name);

bool os_exists(const char *path);
bool os_is_writable(const char *path);
bool os_is_file(const char *path);
bool os_is_folder(const char *path);
bool os_is_stream(const char *path); /* a pipe, a socket or a device */

/* Whether two paths lead to one file that exists. */
bool os_same_file(const char *first, const char *second);

/* Creates the folders above a file. */
bool os_make_parents(const char *path, rp_error *error);

/* Appends the paths of a folder's entries, in byte order, without those that start with a dot. */
bool os_list_folder(const char *folder, string_list *paths, rp_error *error);

#endif
