/* The functions of libc that open a file. */
#include "backends/machine/caller.h"
#include "backends/machine/files/place.h"
#include "backends/machine/files/scratch.h"
#include "backends/machine/files/times.h"
#include "backends/machine/identity.h"
#include "backends/machine/libc.h"
#include "backends/machine/libc_entropy.h"
#include "common/list.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static mode_t mode_if_any(int flags, va_list rest)
{
    return (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
}

static bool writes(int flags)
{
    return flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC);
}

static unsigned use_of(int flags)
{
    const bool is_exclusive = (flags & O_CREAT) && (flags & O_EXCL);
    return ((flags & (O_WRONLY | O_RDWR | O_TRUNC)) && !is_exclusive ? USE_CHANGES : 0) |
           (flags & O_CREAT ? USE_CREATES : 0) |
           ((flags & O_APPEND) && !(flags & O_TRUNC) ? USE_APPENDS : 0) |
           ((flags & O_NOFOLLOW) || is_exclusive ? USE_LINK_ITSELF : 0);
}

static int flags_of(const char *mode)
{
    const size_t length = strcspn(mode, ",");
    const int access = memchr(mode, '+', length) ? O_RDWR : *mode == 'r' ? O_RDONLY : O_WRONLY;
    return access | (*mode == 'r' ? 0 : O_CREAT) | (*mode == 'w' ? O_TRUNC : 0) |
           (*mode == 'a' ? O_APPEND : 0) | (memchr(mode, 'x', length) ? O_EXCL : 0);
}

/* A descriptor of what the machine makes up in place of a file, or -1. */
static int open_made_up(const void *caller, const char *path)
{
    const int device = entropy_open_device(caller, path);
    return device >= 0 ? device : identity_open_description(caller, path);
}

static void note_opening(int descriptor, const char *path, int flags)
{
    if (writes(flags) && place_report(descriptor, path) >= 0)
        times_set_at(descriptor, "", NULL);
}

/* Many launchers send the game's output to a log, which is no reason for a confined replay to fail.
 */
static bool is_denied_redirection(int flags)
{
    static const char *const shells[] = {"sh", "ash", "bash", "dash", "ksh", "zsh"};
    if (errno != EACCES || !current_machine.warn_of_denial || (flags & O_ACCMODE) != O_WRONLY)
        return false;
    char program[PATH_MAX];
    const char *name = machine_find_program(program);
    errno = EACCES;
    for (size_t i = 0; i < COUNT_OF(shells); i++) {
        if (strcmp(name, shells[i]) == 0)
            return true;
    }
    return false;
}

static int open_at(const void *caller, int folder, const char *path, int flags, mode_t mode)
{
    static any_function *_Atomic real;
    __typeof__(openat64) *real_open = (__typeof__(openat64) *)find_real(&real, "openat64");
    place found;
    const int made_up = open_made_up(caller, path);
    if (made_up >= 0 || !place_find(&found, folder, path, use_of(flags)))
        return made_up;
    if ((flags & O_TMPFILE) == O_TMPFILE && scratch_is_in_use() && scratch.table->diverts)
        found.path = scratch.folder;
    const int opened = real_open(folder, found.path, flags, mode);
    note_opening(opened, path, flags);
    return opened < 0 && is_denied_redirection(flags)
               ? real_open(AT_FDCWD, "/dev/null", flags & (O_WRONLY | O_CLOEXEC))
               : opened;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): lists of parameters take none */

#define REPLACE_OPEN(function, parameters, folder)                                                 \
    REPLACE_WHOLLY(int, function, parameters)                                                      \
    {                                                                                              \
        va_list rest;                                                                              \
        va_start(rest, flags);                                                                     \
        const mode_t mode = mode_if_any(flags, rest);                                              \
        va_end(rest);                                                                              \
        return open_at(CALLER, folder, path, flags, mode);                                         \
    }

/* With a fixed number of arguments, as in a program that is built with _FORTIFY_SOURCE. */
#define REPLACE_FIXED_OPEN(function, parameters, folder, flags, mode)                              \
    REPLACE_WHOLLY(int, function, parameters)                                                      \
    {                                                                                              \
        return open_at(CALLER, folder, path, flags, mode);                                         \
    }

#define REPLACE_FOPEN(function, parameters, made_up, ...)                                          \
    REPLACE(FILE *, function, parameters)                                                          \
    {                                                                                              \
        place found;                                                                               \
        const int descriptor = made_up;                                                            \
        if (descriptor >= 0)                                                                       \
            return fdopen(descriptor, mode);                                                       \
        if (!place_find(&found, AT_FDCWD, path, use_of(flags_of(mode))))                           \
            return NULL;                                                                           \
        FILE *opened = REAL(function)(found.path, __VA_ARGS__);                                    \
        note_opening(opened ? fileno(opened) : -1, path, flags_of(mode));                          \
        return opened;                                                                             \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

enum { FLAGS_OF_CREAT = O_WRONLY | O_CREAT | O_TRUNC };

REPLACE_OPEN(open, (const char *path, int flags, ...), AT_FDCWD)
REPLACE_OPEN(open64, (const char *path, int flags, ...), AT_FDCWD)
REPLACE_OPEN(openat, (int folder, const char *path, int flags, ...), folder)
REPLACE_OPEN(openat64, (int folder, const char *path, int flags, ...), folder)
REPLACE_FIXED_OPEN(__open_2, (const char *path, int flags), AT_FDCWD, flags, 0)
REPLACE_FIXED_OPEN(__open64_2, (const char *path, int flags), AT_FDCWD, flags, 0)
REPLACE_FIXED_OPEN(__openat_2, (int folder, const char *path, int flags), folder, flags, 0)
REPLACE_FIXED_OPEN(__openat64_2, (int folder, const char *path, int flags), folder, flags, 0)
REPLACE_FIXED_OPEN(creat, (const char *path, mode_t mode), AT_FDCWD, FLAGS_OF_CREAT, mode)
REPLACE_FIXED_OPEN(creat64, (const char *path, mode_t mode), AT_FDCWD, FLAGS_OF_CREAT, mode)
REPLACE_FOPEN(fopen, (const char *path, const char *mode), open_made_up(CALLER, path), mode)
REPLACE_FOPEN(fopen64, (const char *path, const char *mode), open_made_up(CALLER, path), mode)
REPLACE_FOPEN(freopen, (const char *path, const char *mode, FILE *stream), -1, mode, stream)
REPLACE_FOPEN(freopen64, (const char *path, const char *mode, FILE *stream), -1, mode, stream)

/* libc copies the path, and later opens it without these functions. */
REPLACE(int, posix_spawn_file_actions_addopen,
        (posix_spawn_file_actions_t * actions, int descriptor, const char *path, int flags,
         mode_t mode))
{
    place found;
    if (!place_find(&found, AT_FDCWD, path, use_of(flags)))
        return errno;
    return REAL(posix_spawn_file_actions_addopen)(actions, descriptor, found.path, flags, mode);
}
