/* Notes each path that the game uses, and diverts those that it must not change. */
#include "backends/machine/files/place.h"

#include "backends/machine/files/first_state.h"
#include "backends/machine/files/listing.h"
#include "backends/machine/files/real_path.h"
#include "backends/machine/files/scratch.h"
#include "backends/machine/files/times.h"
#include "backends/machine/machine.h"
#include "backends/machine/process_id.h"
#include "common/os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum {
    UNLINKING = USE_REMOVES_FILE | USE_REMOVES_FOLDER | USE_MOVES,
    ANY_CHANGE = USE_CHANGES | USE_CREATES | USE_ALTERS | UNLINKING
};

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
    if (S_ISDIR(mode))
        return use & (USE_REMOVES_FOLDER | USE_MOVES);
    if (S_ISLNK(mode))
        return use & (USE_REMOVES_FILE | USE_MOVES | USE_ALTERS);
    return S_ISREG(mode) && (use & (USE_CHANGES | USE_ALTERS | USE_REMOVES_FILE | USE_MOVES));
}

static bool changes_folder(const target *found, unsigned use)
{
    return !found->exists || (use & UNLINKING);
}

static bool stays_real(const char *path)
{
    const file_table *table = scratch.table;
    return !table->diverts || table_allows(table, path) ||
           (!table->is_confined && path_holds_counters(path));
}

/* The real folder may hold other entries than the game sees, so the kernel cannot judge. */
static bool can_take_folder(const char *path, unsigned use)
{
    const bool can_take =
        !path_below(scratch.folder, path) && ((use & USE_MOVES) || listing_is_empty(path));
    errno = use & USE_MOVES ? EBUSY : ENOTEMPTY;
    return can_take;
}

/* A setgid game has lost its group, so what only that may write is diverted while it is played. */
static bool prepare_first_change(const target *found, unsigned use)
{
    if (!stays_real(found->path) && path_holds_counters(found->path))
        flock(scratch.table->counter_lock, LOCK_EX); /* until `reprise` has delivered them */
    path_note *note = first_state_note(found->path);
    const bool in_folder = changes_folder(found, use);
    const bool is_writable = access(in_folder ? found->folder : found->path, W_OK) == 0;
    const mode_t mode = in_folder ? found->folder_status.st_mode : found->status.st_mode;
    if (note && (note->role == PATH_DENIED || (!is_writable && !(mode & S_IWGRP)))) {
        note->role = PATH_DENIED;
        errno = EACCES;
        return false;
    }
    return first_state_keep(found->path, !stays_real(found->path) || !is_writable);
}

/* For `reprise`, which repeats the change on the real file where the user allows that. */
static void note_kind_of_change(const char *path, unsigned use)
{
    path_note *note = table_note(scratch.table, path, (path_note){.role = PATH_READ});
    if (note)
        note->is_rewritten |= !(use & USE_APPENDS);
}

static bool prepare(place *out, const char *path, unsigned use)
{
    file_table *table = scratch.table;
    const bool is_outside = !path_below(path, scratch.folder);
    path_note *changed = is_outside ? table_find_changed(table, path) : NULL;
    const bool is_first = is_outside && !changed;
    if (changed)
        changed->is_used = true;
    if (is_first)
        first_state_note(path);

    target found = {.path = path};
    if (!(use & ANY_CHANGE))
        return true;
    if (!is_about_to_change(&found, use)) {
        out->is_skipped = (use & USE_ALTERS) && is_first && found.exists && !stays_real(path);
        return true;
    }
    if (is_first && found.exists && S_ISDIR(found.status.st_mode) && !can_take_folder(path, use))
        return false;
    if (is_first && !prepare_first_change(&found, use))
        return false;
    if (changed && changed->is_diverted && table_allows(table, path))
        note_kind_of_change(path, use);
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
    if (!prepare(out, real.text, use))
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
    out->is_skipped = false;
    if (!path || !*path || library_depth > 0)
        return true;
    out->path = process_id_path(out->storage, path);
    if (!scratch.table || out->path != path)
        return true;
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

const char *place_program(place *out, const char *path)
{
    if (!scratch_is_in_use() || !path || !strchr(path, '/'))
        return path;
    real_path real;
    library_depth++;
    const bool is_moved =
        *path != '/' && real_path_find(&real, AT_FDCWD, path, false) && real.leads_through_scratch;
    library_depth--;
    return is_moved ? memcpy(out->storage, real.text, strlen(real.text) + 1) : path;
}

bool place_skips_altering(int descriptor)
{
    if (!scratch_is_in_use())
        return false;
    real_path real;
    struct stat status;
    library_depth++;
    const bool is_real = fstat(descriptor, &status) == 0 && status.st_nlink > 0 &&
                         real_path_find(&real, descriptor, ".", false) &&
                         !real.leads_through_scratch && !path_below(real.text, scratch.folder);
    library_depth--;
    return is_real && !stays_real(real.text);
}

int place_report(int result, const char *path)
{
    if (result >= 0 || errno != EACCES || !path || !current_machine.warn_of_denial)
        return result;
    current_machine.warn_of_denial(path);
    errno = EACCES;
    return result;
}
