/* Makes and removes scratch folders. */
#include "common/os/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { ENTRIES_AT_ONCE = 8 };

bool os_make_scratch_folder(char out[PATH_SIZE], const char *parent, rp_error *error)
{
    if (!parent)
        parent = getenv("TMPDIR");
    if (!parent || parent[0] != '/')
        parent = "/tmp";
    const bool fits = path_join(out, parent, "reprise-XXXXXX");
    if (fits && mkdtemp(out))
        return true;
    out[0] = '\0';
    return error_from_errno(error, parent, "create a scratch folder", fits ? errno : ENAMETOOLONG);
}

/* readdir() would allocate. */
void os_remove_scratch_folder(const char *folder)
{
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0)
        return;
    struct dirent64 entries[ENTRIES_AT_ONCE];
    for (ssize_t size; (size = getdents64(descriptor, entries, sizeof entries)) > 0;) {
        for (ssize_t offset = 0; offset < size;) {
            const struct dirent64 *entry = (const void *)((const char *)entries + offset);
            unlinkat(descriptor, entry->d_name, 0);
            offset += entry->d_reclen;
        }
    }
    close(descriptor);
    rmdir(folder);
}

int os_remove_file(const char *path)
{
    return unlink(path) == 0 ? 0 : errno;
}
