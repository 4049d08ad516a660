/* Lists and removes all that is below a folder. */
#include "common/os/tree.h"

#include "common/os/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int compare_names(const FTSENT **first, const FTSENT **second)
{
    return strcmp((*first)->fts_name, (*second)->fts_name);
}

static FTS *open_walk(const char *folder, int options)
{
    char *const roots[] = {(char *)folder, NULL};
    return fts_open(roots, options | FTS_NOCHDIR, compare_names);
}

static bool list_entry(const FTSENT *entry, const char *folder, string_list *names, rp_error *error)
{
    if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR || entry->fts_info == FTS_NS)
        return error_from_errno(error, entry->fts_path, "read", entry->fts_errno);
    if (entry->fts_info != FTS_F)
        return true;
    if (entry->fts_level == FTS_ROOTLEVEL)
        return error_set(error, RP_BAD_USAGE, "%s: it is not a folder", folder);
    const char *name = entry->fts_path + strlen(folder);
    return string_list_add(names, name + strspn(name, "/")) || error_no_memory(error);
}

bool os_list_tree(const char *folder, link_policy links, size_t limit, string_list *names,
                  rp_error *error)
{
    FTS *walk = open_walk(folder, links == FOLLOW_LINKS ? FTS_LOGICAL : FTS_PHYSICAL);
    if (!walk)
        return error_from_errno(error, folder, "read", errno);
    bool listed = true;
    for (const FTSENT *entry; listed && (entry = fts_read(walk));) {
        listed =
            list_entry(entry, folder, names, error) &&
            (names->count <= limit ||
             error_set(error, RP_BAD_USAGE, "%s: it holds more than %zu files", folder, limit));
    }
    fts_close(walk);
    return listed;
}

/* It goes by descriptors and not by paths, since a confined replay may still be running in there,
 * and could put a link in the place of a folder. */
static void remove_entry(int parent, const char *name)
{
    if (unlinkat(parent, name, 0) == 0 || unlinkat(parent, name, AT_REMOVEDIR) == 0)
        return;
    fchmodat(parent, name, S_IRWXU, AT_SYMLINK_NOFOLLOW);
    const int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = descriptor >= 0 ? fdopendir(descriptor) : NULL;
    if (!folder) {
        os_close(descriptor);
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_entry(descriptor, entry->d_name);
    }
    closedir(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
}

void os_remove_tree(const char *folder)
{
    remove_entry(AT_FDCWD, folder);
}
