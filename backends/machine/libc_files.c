/* Opens the devices of entropy, and notices what a confined replay is denied. */
#include "backends/machine/caller.h"
#include "backends/machine/libc.h"
#include "backends/machine/libc_entropy.h"
#include "backends/machine/machine.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void notice_denial(bool has_failed, const char *path)
{
    if (!has_failed || errno != EACCES || !current_machine.warn_of_denial)
        return;
    current_machine.warn_of_denial(path);
    errno = EACCES;
}

static mode_t mode_if_any(int flags, va_list rest)
{
    return (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
}

static bool writes(int flags)
{
    return flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): lists of parameters take none */

#define REPLACE_OPEN(function, opens_devices, parameters, ...)                                     \
    REPLACE(int, function, parameters)                                                             \
    {                                                                                              \
        va_list rest;                                                                              \
        va_start(rest, flags);                                                                     \
        const mode_t mode = mode_if_any(flags, rest);                                              \
        va_end(rest);                                                                              \
        const int device = opens_devices ? entropy_open_device(CALLER, path) : -1;                 \
        const int opened = device >= 0 ? device : REAL(function)(__VA_ARGS__, mode);               \
        notice_denial(opened < 0 && writes(flags), path);                                          \
        return opened;                                                                             \
    }

#define REPLACE_FOPEN(function)                                                                    \
    REPLACE(FILE *, function, (const char *path, const char *mode))                                \
    {                                                                                              \
        const int device = entropy_open_device(CALLER, path);                                      \
        FILE *opened = device >= 0 ? fdopen(device, mode) : REAL(function)(path, mode);            \
        notice_denial(!opened && strpbrk(mode, "wa+"), path);                                      \
        return opened;                                                                             \
    }

#define REPLACE_FREOPEN(function)                                                                  \
    REPLACE(FILE *, function, (const char *path, const char *mode, FILE *stream))                  \
    {                                                                                              \
        FILE *opened = REAL(function)(path, mode, stream);                                         \
        notice_denial(!opened && path && strpbrk(mode, "wa+"), path);                              \
        return opened;                                                                             \
    }

/* For a function that changes what is at `path`, and fails with -1. */
#define REPLACE_CHANGE(function, parameters, arguments)                                            \
    REPLACE(int, function, parameters)                                                             \
    {                                                                                              \
        const int result = REAL(function) arguments;                                               \
        notice_denial(result < 0, path);                                                           \
        return result;                                                                             \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

REPLACE_OPEN(open, true, (const char *path, int flags, ...), path, flags)
REPLACE_OPEN(open64, true, (const char *path, int flags, ...), path, flags)
REPLACE_OPEN(openat, false, (int folder, const char *path, int flags, ...), folder, path, flags)
REPLACE_OPEN(openat64, false, (int folder, const char *path, int flags, ...), folder, path, flags)
REPLACE_FOPEN(fopen)
REPLACE_FOPEN(fopen64)
REPLACE_FREOPEN(freopen)
REPLACE_FREOPEN(freopen64)
REPLACE_CHANGE(creat, (const char *path, mode_t mode), (path, mode))
REPLACE_CHANGE(creat64, (const char *path, mode_t mode), (path, mode))
REPLACE_CHANGE(mkdir, (const char *path, mode_t mode), (path, mode))
REPLACE_CHANGE(mkstemp, (char *path), (path))
REPLACE_CHANGE(mkstemp64, (char *path), (path))
REPLACE_CHANGE(rename, (const char *old, const char *path), (old, path))
REPLACE_CHANGE(remove, (const char *path), (path))
REPLACE_CHANGE(unlink, (const char *path), (path))
