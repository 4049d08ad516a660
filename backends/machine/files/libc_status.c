/* The functions of libc that tell of a file without opening it. */
#include "backends/machine/files/place.h"
#include "backends/machine/files/scratch.h"
#include "backends/machine/files/times.h"
#include "backends/machine/libc.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sysmacros.h>

static unsigned use_of(int flags)
{
    return flags & AT_SYMLINK_NOFOLLOW ? USE_LINK_ITSELF : 0;
}

/* The home's path leads through /proc/self, and some programs follow no link. */
static const char *place_status(place *out, int folder, const char *path, int flags)
{
    if (scratch_is_in_use() && path && strcmp(path, "/proc/self") == 0)
        return "/proc/self/.";
    return place_look(out, folder, path, use_of(flags));
}

static int with_pinned_times(int result, struct stat *status)
{
    if (result == 0)
        times_pin(status);
    return result;
}

REPLACE(int, fstatat64, (int folder, const char *path, struct stat *status, int flags))
{
    place found;
    path = place_status(&found, folder, path, flags);
    return with_pinned_times(REAL(fstatat64)(folder, path, status, flags), status);
}

REPLACE(int, fstat64, (int descriptor, struct stat *status))
{
    return with_pinned_times(REAL(fstat64)(descriptor, status), status);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): lists of parameters take none */

#define REPLACE_AS(function, parameters, call)                                                     \
    REPLACE_WHOLLY(int, function, parameters)                                                      \
    {                                                                                              \
        return call;                                                                               \
    }

/* Programs that were built for a C library before 2.33 call those with a version. */
#define REPLACE_VERSIONED(function, parameters, call)                                              \
    REPLACE_AS(function, parameters, ((void)version, call))

#define REPLACE_STAT(size)                                                                         \
    REPLACE_AS(stat##size, (const char *path, struct stat *status),                                \
               replaced_fstatat64(AT_FDCWD, path, status, 0))                                      \
    REPLACE_AS(lstat##size, (const char *path, struct stat *status),                               \
               replaced_fstatat64(AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW))                    \
    REPLACE_VERSIONED(__xstat##size, (int version, const char *path, struct stat *status),         \
                      replaced_stat##size(path, status))                                           \
    REPLACE_VERSIONED(__lxstat##size, (int version, const char *path, struct stat *status),        \
                      replaced_lstat##size(path, status))                                          \
    REPLACE_VERSIONED(__fxstat##size, (int version, int descriptor, struct stat *status),          \
                      replaced_fstat64(descriptor, status))                                        \
    REPLACE_VERSIONED(__fxstatat##size,                                                            \
                      (int version, int folder, const char *path, struct stat *status, int flags), \
                      replaced_fstatat64(folder, path, status, flags))

/* The arguments hold `path`. */
#define REPLACE_LOOK(type, function, parameters, arguments, folder, use)                           \
    REPLACE(type, function, parameters)                                                            \
    {                                                                                              \
        place found;                                                                               \
        path = place_look(&found, folder, path, use);                                              \
        return REAL(function) arguments;                                                           \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

REPLACE_STAT(64)
#ifdef __LP64__ /* where the structures are the same */
REPLACE_STAT()
REPLACE_AS(fstat, (int descriptor, struct stat *status), replaced_fstat64(descriptor, status))
REPLACE_AS(fstatat, (int folder, const char *path, struct stat *status, int flags),
           replaced_fstatat64(folder, path, status, flags))
#endif

REPLACE(int, statx, (int folder, const char *path, int flags, unsigned mask, struct statx *out))
{
    place found;
    const int result =
        REAL(statx)(folder, place_status(&found, folder, path, flags), flags, mask, out);
    if (result != 0 || !scratch_is_in_use())
        return result;
    struct stat status = {.st_dev = makedev(out->stx_dev_major, out->stx_dev_minor),
                          .st_ino = out->stx_ino,
                          .st_mtim = {out->stx_mtime.tv_sec, out->stx_mtime.tv_nsec}};
    times_pin(&status);
    out->stx_ino = status.st_ino;
    out->stx_mtime.tv_sec = status.st_mtim.tv_sec;
    out->stx_mtime.tv_nsec = (uint32_t)status.st_mtim.tv_nsec;
    out->stx_atime = out->stx_btime = out->stx_ctime = out->stx_mtime;
    return 0;
}

REPLACE_LOOK(int, access, (const char *path, int how), (path, how), AT_FDCWD, 0)
REPLACE_LOOK(int, eaccess, (const char *path, int how), (path, how), AT_FDCWD, 0)
REPLACE_LOOK(int, euidaccess, (const char *path, int how), (path, how), AT_FDCWD, 0)
REPLACE_LOOK(int, faccessat, (int folder, const char *path, int how, int flags),
             (folder, path, how, flags), folder, use_of(flags))
REPLACE_LOOK(int, chdir, (const char *path), (path), AT_FDCWD, 0)
REPLACE_LOOK(int, statvfs, (const char *path, void *out), (path, out), AT_FDCWD, 0)
REPLACE_LOOK(int, statvfs64, (const char *path, void *out), (path, out), AT_FDCWD, 0)
REPLACE_LOOK(int, statfs, (const char *path, void *out), (path, out), AT_FDCWD, 0)
REPLACE_LOOK(int, statfs64, (const char *path, void *out), (path, out), AT_FDCWD, 0)
REPLACE_LOOK(long, pathconf, (const char *path, int name), (path, name), AT_FDCWD, 0)
REPLACE_LOOK(int, ftok, (const char *path, int project), (path, project), AT_FDCWD, 0)
REPLACE_LOOK(int, inotify_add_watch, (int watcher, const char *path, uint32_t events),
             (watcher, path, events), AT_FDCWD, 0)
REPLACE_LOOK(int, mkfifo, (const char *path, mode_t mode), (path, mode), AT_FDCWD, USE_LINK_ITSELF)
REPLACE_LOOK(ssize_t, listxattr, (const char *path, char *out, size_t size), (path, out, size),
             AT_FDCWD, 0)
REPLACE_LOOK(ssize_t, llistxattr, (const char *path, char *out, size_t size), (path, out, size),
             AT_FDCWD, USE_LINK_ITSELF)
REPLACE_LOOK(ssize_t, getxattr, (const char *path, const char *name, void *out, size_t size),
             (path, name, out, size), AT_FDCWD, 0)
REPLACE_LOOK(ssize_t, lgetxattr, (const char *path, const char *name, void *out, size_t size),
             (path, name, out, size), AT_FDCWD, USE_LINK_ITSELF)
REPLACE_LOOK(ssize_t, readlink, (const char *path, char *out, size_t size), (path, out, size),
             AT_FDCWD, USE_LINK_ITSELF)
REPLACE_LOOK(ssize_t, __readlink_chk, (const char *path, char *out, size_t size, size_t room),
             (path, out, size, room), AT_FDCWD, USE_LINK_ITSELF)
REPLACE_LOOK(ssize_t, readlinkat, (int folder, const char *path, char *out, size_t size),
             (folder, path, out, size), folder, USE_LINK_ITSELF)

/* ---- Those that give a path ---- */

/* With a NULL for `out`, the result is allocated. */
static char *give_path(char *real, char *out, size_t size)
{
    if (!real)
        return NULL;
    scratch_disguise(real);
    if (size > 0 && strlen(real) >= size) {
        errno = ERANGE;
        return NULL;
    }
    if (!out && !(out = malloc(size > 0 ? size : strlen(real) + 1)))
        return NULL;
    return memcpy(out, real, strlen(real) + 1);
}

REPLACE(char *, realpath, (const char *path, char *out))
{
    place found;
    char real[PATH_MAX];
    path = place_look(&found, AT_FDCWD, path, 0);
    if (!scratch_is_in_use())
        return REAL(realpath)(path, out);
    if (REAL(realpath)(path, real))
        return give_path(real, out, out ? PATH_MAX : 0);
    return REAL(realpath)(path, out); /* which leaves the part that exists there */
}

REPLACE_WHOLLY(char *, __realpath_chk, (const char *path, char *out, size_t room))
{
    (void)room;
    return replaced_realpath(path, out);
}

REPLACE_WHOLLY(char *, canonicalize_file_name, (const char *path))
{
    return replaced_realpath(path, NULL);
}

REPLACE(char *, getcwd, (char *out, size_t size))
{
    char real[PATH_MAX];
    return scratch_is_in_use() && (!out || size > 0)
               ? give_path(REAL(getcwd)(real, sizeof real), out, size)
               : REAL(getcwd)(out, size);
}

REPLACE_WHOLLY(char *, __getcwd_chk, (char *out, size_t size, size_t room))
{
    return replaced_getcwd(out, size < room ? size : room);
}

REPLACE(char *, get_current_dir_name, (void))
{
    return scratch_is_in_use() ? replaced_getcwd(NULL, 0) : REAL(get_current_dir_name)();
}
