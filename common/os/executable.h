/* Where a program is, and what keeps the loader from preloading a library into it. */
#ifndef COMMON_OS_EXECUTABLE_H
#define COMMON_OS_EXECUTABLE_H

#include "common/os/path.h"

typedef enum executable_kind {
    EXECUTABLE_OTHER, /* dynamic, a script, or not to be read */
    EXECUTABLE_STATIC,
    EXECUTABLE_FOREIGN /* of another word size */
} executable_kind;

/* A name without a slash is looked up in PATH, and false returned where it is not there. */
bool os_find_program(char out[PATH_SIZE], const char *program);

/* Of the program that os_find_program() finds. */
executable_kind os_executable_kind(const char *program);

/* Programs that this process or its children become keep the user's own rights, even where they are
 * setuid or setgid. The loader then preloads a library into them like any other. */
bool os_ignore_set_id_bits(rp_error *error);

/* Makes a symbolic link at `path`. */
bool os_make_link(const char *path, const char *target, rp_error *error);

#endif
