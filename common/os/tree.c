/* Walks folders with fts. */
#include "common/os/tree.h"

#include <errno.h>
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

void os_remove_tree(const char *folder)
{
    FTS *walk = open_walk(folder, FTS_PHYSICAL);
    if (!walk)
        return;
    for (const FTSENT *entry; (entry = fts_read(walk));) {
        if (entry->fts_info == FTS_D)
            chmod(entry->fts_accpath, S_IRWXU);
        else if (entry->fts_info == FTS_DP)
            rmdir(entry->fts_accpath);
        else
            unlink(entry->fts_accpath);
    }
    fts_close(walk);
}
