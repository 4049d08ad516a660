/* Walks the folder with fts, and has the kernel copy the bytes. */
#include "common/os/tree_copy.h"

#include "common/os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <unistd.h>

static bool copy_contents(int from, int to)
{
    const int64_t size = os_file_size(from);
    for (off_t place = 0; place < size && (place = lseek(from, place, SEEK_DATA)) >= 0;) {
        const off_t hole = lseek(from, place, SEEK_HOLE);
        if (lseek(to, place, SEEK_SET) < 0 ||
            sendfile(to, from, &place, (size_t)(hole - place)) <= 0)
            return false;
    }
    return size >= 0 && ftruncate(to, size) == 0;
}

bool os_copy_open_file(int from, int to)
{
    const int original = os_open_anew(from, O_RDONLY);
    const bool is_copied = copy_contents(original, to);
    os_close(original);
    return is_copied;
}

static bool copy_file(const char *from, const char *to)
{
    const int original = open(from, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    const int copy = original < 0 ? -1 : open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR);
    const bool is_copied = copy >= 0 && copy_contents(original, copy);
    os_close(original);
    os_close(copy);
    return is_copied;
}

static bool copy_link(const char *from, const char *to)
{
    char target[PATH_SIZE] = "";
    return readlink(from, target, sizeof target - 1) > 0 && symlink(target, to) == 0;
}

/* A folder has been made on the way down. */
static bool make_copy(const FTSENT *entry, const char *to)
{
    errno = entry->fts_errno;
    switch (entry->fts_info) {
    case FTS_DP:
        return true;
    case FTS_F:
        return copy_file(entry->fts_path, to);
    case FTS_SL:
        return copy_link(entry->fts_path, to);
    default:
        return false;
    }
}

static bool copy_entry(const FTSENT *entry, const char *to, copied_file *made)
{
    if (!make_copy(entry, to))
        return false;
    made->original = *entry->fts_statp;
    const struct timespec times[] = {made->original.st_atim, made->original.st_mtim};
    return (entry->fts_info == FTS_SL || chmod(to, made->original.st_mode & ALLPERMS) == 0) &&
           utimensat(AT_FDCWD, to, times, AT_SYMLINK_NOFOLLOW) == 0 && lstat(to, &made->copy) == 0;
}

static bool add_entry(const FTSENT *entry, const char *name, const char *folder,
                      copied_files *copied)
{
    char to[PATH_SIZE];
    copied_file made = {0};
    errno = ENAMETOOLONG;
    if (!path_join(to, folder, name))
        return false;
    if (entry->fts_info == FTS_D)
        return entry->fts_level == FTS_ROOTLEVEL || mkdir(to, S_IRWXU) == 0;
    if (copy_entry(entry, to, &made) && (made.name = strdup(name)) && LIST_ADD(copied, made))
        return true;
    free(made.name);
    return false;
}

static bool can_be_copied(const FTSENT *entry)
{
    return entry->fts_info != FTS_DEFAULT &&
           (entry->fts_info != FTS_F || entry->fts_statp->st_nlink == 1);
}

bool os_copy_tree(const char *from, const char *to, copied_files *copied, rp_error *error)
{
    FTS *walk = fts_open((char *const[]){(char *)from, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (!walk)
        return error_from_errno(error, from, "read", errno);
    bool is_copied = true;
    for (const FTSENT *entry; is_copied && (entry = fts_read(walk));) {
        const char *name =
            entry->fts_level == FTS_ROOTLEVEL ? "." : entry->fts_path + strlen(from) + 1;
        is_copied =
            can_be_copied(entry)
                ? add_entry(entry, name, to, copied) || error_from_errno(error, name, "copy", errno)
                : error_set(error, RP_FAILED, "%s is a pipe, a socket or a hard link", name);
    }
    fts_close(walk);
    return is_copied;
}

void copied_files_clear(copied_files *copied)
{
    for (size_t i = 0; i < copied->count; i++)
        free(copied->items[i].name);
    free(copied->items);
}
