/* Notes each path that the game uses, and diverts those that it must not change. */
#include "backends/machine/files/place.h"

#include "backends/machine/files/first_state.h"
#include "backends/machine/files/real_path.h"
#include "backends/machine/files/scratch.h"
#include "backends/machine/files/times.h"
#include "backends/machine/identity.h"
#include "backends/machine/machine.h"
#include "common/os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The state of a path and of its folder, as the game sees them. */
typedef struct target {
    const char *path;
    bool exists;
    struct stat status, folder_status;
    char folder[PATH_MAX];
} target;

/* False where the call will fail or change nothing, or is about a device, a pipe or a socket. */
static bool is_about_to_change(target *found, unsigned use)
{
    char storage[PATH_MAX];
    found->exists = lstat(real_path_locate(storage, found->path), &found->status) == 0;
    const int length = (int)(strrchr(found->path, '/') - found->path);
    snprintf(found->folder, PATH_MAX, "%.*s", length ? length : 1, found->path);
    if (stat(real_path_locate(storage, found->folder), &found->folder_status) != 0 ||
        !S_ISDIR(found->folder_status.st_mode))
        return false;
    if (!found->exists)
        return use & USE_CREATES;
    const mode_t mode = found->status.st_mode;
    return S_ISREG(mode) ? use & (USE_CHANGES | USE_UNLINKS)
                         : (use & USE_UNLINKS) && (S_ISDIR(mode) || S_ISLNK(mode));
}

static bool changes_folder(const target *found, unsigned use)
{
    return !found->exists || (use & USE_UNLINKS);
}

/* A setgid game has lost its group, so what only that may write is diverted while it is played. */
static bool prepare_first_change(const target *found, unsigned use)
{
    const file_table *table = scratch.table;
    path_note *note = first_state_note(found->path);
    const bool in_folder = changes_folder(found, use);
    const bool is_writable = access(in_folder ? found->folder : found->path, W_OK) == 0;
    const mode_t mode = in_folder ? found->folder_status.st_mode : found->status.st_mode;
    if (note && (note->role == PATH_DENIED || (!is_writable && !(mode & S_IWGRP)))) {
        note->role = PATH_DENIED;
        errno = EACCES;
        return false;
    }
    const bool is_real = !table->is_replay || table_allows(table, found->path) ||
                         (!table->is_confined && path_holds_counters(found->path));
    return first_state_keep(found->path, !is_real || !is_writable);
}

static bool prepare(const char *path, unsigned use)
{
    file_table *table = scratch.table;
    const bool is_outside = !path_below(path, scratch.folder);
    path_note *changed = is_outside ? table_find_changed(table, path) : NULL;
    if (changed)
        changed->is_used = true;
    else if (is_outside)
        first_state_note(path);

    target found = {.path = path};
    if (!(use & (USE_CHANGES | USE_CREATES | USE_UNLINKS)) || !is_about_to_change(&found, use))
        return true;
    if (changed && table_allows(table, path))
        first_state_release(path, use & USE_READS);
    if (is_outside && !changed && !prepare_first_change(&found, use))
        return false;
    if (changes_folder(&found, use))
        times_set(&found.folder_status, NULL);
    return true;
}

/* A signal handler of the session may give the recording its name, from a hidden one. */
static bool is_recording(const char *path)
{
    return strcmp(path, table_text(scratch.table, scratch.table->recording)) == 0 ||
           strstr(path, "/" HIDDEN_OUTPUT_PREFIX) == strrchr(path, '/');
}

static bool find(place *out, int folder, const char *path, unsigned use)
{
    real_path real;
    if (!real_path_find(&real, folder, path, !(use & USE_LINK_ITSELF)) || is_recording(real.text))
        return true;
    if (!prepare(real.text, use))
        return false;
    if (real_path_locate(out->storage, real.text) == out->storage) {
        out->path = out->storage;
    } else if (real.leads_through_scratch) {
        memcpy(out->storage, real.text, strlen(real.text) + 1);
        out->path = out->storage;
    }
    return true;
}

bool place_find(place *out, int folder, const char *path, unsigned use)
{
    out->path = path;
    if (!path || !*path || library_depth > 0)
        return true;
    out->path = identity_process_path(out->storage, path);
    if (!scratch.table || out->path != path)
        return true;

    /* The home's path leads through it, and some programs follow no link. */
    if (strcmp(path, "/proc/self") == 0)
        out->path = "/proc/self/.";
    const int earlier = errno;
    library_depth++;
    const bool is_allowed = find(out, folder, path, use);
    library_depth--;
    if (is_allowed)
        errno = earlier;
    return is_allowed;
}

const char *place_look(place *out, int folder, const char *path, unsigned use)
{
    place_find(out, folder, path, use);
    return out->path;
}

int place_report(int result, const char *path)
{
    if (result >= 0 || errno != EACCES || !path || !current_machine.warn_of_denial)
        return result;
    current_machine.warn_of_denial(path);
    errno = EACCES;
    return result;
}
