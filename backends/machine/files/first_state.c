/* Copies files into the scratch folder. It allocates nothing, since an allocator may open files. */
#include "backends/machine/files/first_state.h"

#include "backends/machine/files/scratch.h"
#include "common/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <unistd.h>

path_note *first_state_note(const char *path)
{
    file_table *table = scratch.table;
    path_note *note = table_find(table, path, strlen(path));
    struct stat status;
    if (!note) {
        path_note first = {.role = PATH_READ};
        if (lstat(path, &status) == 0) {
            first.mode = status.st_mode;
            first.stamp = file_stamp(path);
            first.time_ns = table_time(table, &status);
            table_set_time(table, &status, first.time_ns); /* whatever others do to it */
        }
        note = table_note(table, path, first);
    }
    if (note)
        note->is_used = true;
    return note;
}

static bool copy_file(const char *from, const char *to, mode_t mode)
{
    const int in = open(from, O_RDONLY | O_CLOEXEC);
    const int out = in >= 0 ? open(to, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode) : -1;
    ssize_t sent = out >= 0 ? 1 : -1;
    while (sent > 0)
        sent = sendfile(out, in, NULL, MAX_FILE_SIZE);
    const int cause = errno;
    close(in);
    close(out);
    errno = cause;
    return sent == 0;
}

/* It is copied as a link, or as a file that holds its target. */
static bool copy_link(const char *from, const char *to, bool as_link)
{
    char target[PATH_MAX] = "";
    if (readlink(from, target, sizeof target - 1) <= 0)
        return false;
    if (as_link)
        return symlink(target, to) == 0;
    const int out = open(to, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
    const bool is_written = write(out, target, strlen(target)) > 0;
    close(out);
    return is_written;
}

/* Where this fails, `reprise` finds no copy, and says so. */
static void copy_for_recording(const path_note *note, const char *path, const struct stat *status)
{
    char copy[PATH_MAX];
    if (scratch.table->keeps_first && (uint64_t)status->st_size <= MAX_FILE_SIZE &&
        snprintf(copy, sizeof copy, "%s/" SCRATCH_FIRST "/%td", scratch.folder,
                 note - scratch.table->notes) < PATH_MAX &&
        !(S_ISLNK(status->st_mode) ? copy_link(path, copy, false)
                                   : copy_file(path, copy, S_IRUSR | S_IWUSR)))
        unlink(copy);
}

static void make_parents(char *path)
{
    for (char *slash = path + strlen(scratch.outside); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
}

/* `status` is NULL where there is nothing to copy. */
static bool copy_for_game(path_note *note, const char *path, const struct stat *status)
{
    char copy[PATH_MAX];
    struct stat copied;
    errno = ENAMETOOLONG;
    if (!scratch_divert(copy, path))
        return false;
    make_parents(copy);
    if (!status)
        return true;
    const mode_t mode = copy_permissions(status->st_mode);
    const bool is_made = S_ISDIR(status->st_mode)   ? mkdir(copy, mode) == 0 || errno == EEXIST
                         : S_ISLNK(status->st_mode) ? copy_link(path, copy, true)
                                                    : copy_file(path, copy, mode);
    if (!is_made || lstat(copy, &copied) != 0)
        return false;
    table_set_time(scratch.table, &copied, note->time_ns);
    if (!S_ISLNK(status->st_mode))
        chmod(copy, mode); /* whatever the umask */

    /* A write that follows at once would leave the time as it is. */
    utimensat(AT_FDCWD, copy, (struct timespec[2]){0}, AT_SYMLINK_NOFOLLOW);
    note->copy_stamp = file_stamp(copy);
    return true;
}

static bool keep(const char *path, bool diverts);

static bool keep_entry(const char *folder, const char *name, bool diverts)
{
    char path[PATH_MAX];
    struct stat status;
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ||
        snprintf(path, sizeof path, "%s/%s", folder, name) >= PATH_MAX ||
        lstat(path, &status) != 0 ||
        !(S_ISREG(status.st_mode) || S_ISDIR(status.st_mode) || S_ISLNK(status.st_mode)))
        return true;
    return keep(path, diverts);
}

static bool keep_entries(const char *folder, bool diverts)
{
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    struct dirent64 entries[2];
    bool is_kept = true;
    for (ssize_t size; is_kept && (size = getdents64(descriptor, entries, sizeof entries)) > 0;) {
        for (ssize_t offset = 0; is_kept && offset < size;) {
            const struct dirent64 *entry = (const void *)((const char *)entries + offset);
            is_kept = keep_entry(folder, entry->d_name, diverts);
            offset += entry->d_reclen;
        }
    }
    close(descriptor);
    return is_kept;
}

static bool keep(const char *path, bool diverts)
{
    path_note *note = first_state_note(path);
    if (!note) {
        errno = ENOSPC;
        return !diverts;
    }
    if (note->role == PATH_CHANGED)
        return true;
    struct stat status;
    const bool exists = lstat(path, &status) == 0;
    if ((diverts && !copy_for_game(note, path, exists ? &status : NULL)) ||
        (exists && S_ISDIR(status.st_mode) && !keep_entries(path, diverts)))
        return false;
    if (exists && !S_ISDIR(status.st_mode))
        copy_for_recording(note, path, &status);
    note->mode = exists ? status.st_mode : 0;
    note->is_diverted = diverts;
    note->role = PATH_CHANGED;
    scratch.table->has_changes = true;
    return true;
}

/* Another thread, or a helper, may be about to change the same file. */
bool first_state_keep(const char *path, bool diverts)
{
    const int lock = open(scratch.folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    flock(lock, LOCK_EX);
    const bool is_kept = keep(path, diverts);
    const int cause = errno;
    flock(lock, LOCK_UN);
    close(lock);
    errno = cause;
    return is_kept;
}
