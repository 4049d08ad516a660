/* Copies a folder with all that is below it, with the modes, the times and the holes of its files.
 */
#ifndef COMMON_OS_TREE_COPY_H
#define COMMON_OS_TREE_COPY_H

#include "common/os/path.h"

#include <sys/stat.h>

typedef struct copied_file {
    char *name; /* from the folder on, which is "." itself */
    struct stat original, copy;
} copied_file;

typedef LIST(copied_file) copied_files;

/* Into a folder that exists and is empty. It follows no link, and refuses pipes, sockets, devices
 * and files with several names. Clear the list even after a failure. */
bool os_copy_tree(const char *from, const char *to, copied_files *copied, rp_error *error);
void copied_files_clear(copied_files *copied);

/* From a plain file, however that was opened, into an empty one, whose offset moves. */
bool os_copy_open_file(int from, int to);

/* The bytes that a file takes, without its holes. */
static inline uint64_t os_stored_size(const struct stat *status)
{
    return (uint64_t)status->st_blocks * S_BLKSIZE;
}

#endif
