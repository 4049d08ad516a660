/* Reads a whole folder at the first call for an entry, and keeps it until it is closed. */
#include "backends/machine/files/listing.h"

#include "backends/machine/files/real_path.h"
#include "backends/machine/files/scratch.h"
#include "backends/machine/machine.h"
#include "backends/machine/spin_lock.h"
#include "common/os/file.h"

#define XXH_INLINE_ALL /* so that there is nothing more to load */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { FIRST_CAPACITY = 16, DOT_ENTRIES = 2 };

static listing *_Atomic listings;
static atomic_flag lock = ATOMIC_FLAG_INIT;

static listing *look_up(DIR *stream, bool removes)
{
    if (!listings)
        return NULL;
    spin_lock(&lock);
    listing *before = NULL;
    listing *found = listings;
    for (; found && found->stream != stream; found = found->next)
        before = found;
    if (found && removes && before)
        before->next = found->next;
    else if (found && removes)
        listings = found->next;
    spin_unlock(&lock);
    return found;
}

listing *listing_find(DIR *stream)
{
    return look_up(stream, false);
}

void listing_forget(DIR *stream)
{
    listing *found = look_up(stream, true);
    if (found)
        free(found->entries);
    free(found);
}

static void add(listing *self, const char *name, ino64_t inode, unsigned char type)
{
    if (self->count == self->capacity) {
        const size_t capacity = self->capacity ? 2 * self->capacity : FIRST_CAPACITY;
        struct dirent64 *entries = reallocarray(self->entries, capacity, sizeof *entries);
        if (!entries)
            return;
        self->entries = entries;
        self->capacity = capacity;
    }
    struct dirent64 *entry = &self->entries[self->count++];
    *entry = (struct dirent64){.d_ino = inode, .d_reclen = sizeof *entry, .d_type = type};
    snprintf(entry->d_name, sizeof entry->d_name, "%s", name);
}

/* Whether an entry has been diverted by itself, and not with its folder. */
static bool is_diverted(const char *folder, const char *name)
{
    char path[PATH_MAX];
    if (!scratch.table->has_changes)
        return false;
    const int length = snprintf(path, sizeof path, "%s/%s", folder[1] ? folder : "", name);
    path_note *note = length < PATH_MAX ? table_find(scratch.table, path, (size_t)length) : NULL;
    if (!note || !note->is_diverted)
        return false;
    note->is_used = true;
    return true;
}

/* Recordings and scripts tend to be put beside the game, after it has been played. */
static bool is_of_reprise(const char *name)
{
    const char *ending = strrchr(name, '.');
    return strncmp(name, HIDDEN_OUTPUT_PREFIX, strlen(HIDDEN_OUTPUT_PREFIX)) == 0 ||
           (ending && (strcmp(ending, ".rpr") == 0 || strcmp(ending, ".rps") == 0));
}

static void add_entries(listing *self, DIR *stream, const char *folder, bool diverted)
{
    for (const struct dirent64 *entry; (entry = readdir64(stream));) {
        const bool is_real = folder && !diverted && !path_below(folder, scratch.folder);
        if ((!folder || is_diverted(folder, entry->d_name) == diverted) &&
            !(is_real && is_of_reprise(entry->d_name)))
            add(self, entry->d_name, entry->d_ino, entry->d_type);
    }
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(((const struct dirent64 *)first)->d_name,
                  ((const struct dirent64 *)second)->d_name);
}

static void fill(listing *self, const char *folder)
{
    char copies[PATH_MAX];
    const bool is_copy = real_path_locate(copies, folder) == copies;
    add_entries(self, self->stream, is_copy ? NULL : folder, false);
    DIR *more = !is_copy && scratch_divert(copies, folder) ? opendir(copies) : NULL;
    if (more) {
        add_entries(self, more, folder, true);
        closedir(more);
    }
    if (self->count > 0)
        qsort(self->entries, self->count, sizeof *self->entries, compare_names);
}

static void note_names(const listing *self, const char *folder)
{
    path_note *note = table_find(scratch.table, folder, strlen(folder));
    if (!note || note->names)
        return;
    uint64_t hash = 0;
    for (size_t i = 0; i < self->count; i++)
        hash = XXH64(self->entries[i].d_name, strlen(self->entries[i].d_name), hash);
    note->names = hash | 1;
}

bool listing_is_empty(const char *folder)
{
    listing found = {.stream = opendir(folder)};
    if (!found.stream)
        return false;
    fill(&found, folder);
    closedir(found.stream);
    free(found.entries);
    return found.count <= DOT_ENTRIES;
}

listing *listing_read(DIR *stream)
{
    listing *found = listing_find(stream);
    if (found || !scratch_is_in_use())
        return found;
    const int earlier = errno;
    real_path folder;
    library_depth++;
    if (real_path_find(&folder, dirfd(stream), ".", false) && (found = calloc(1, sizeof *found))) {
        found->stream = stream;
        fill(found, folder.text);
        note_names(found, folder.text);
        spin_lock(&lock);
        found->next = listings;
        listings = found;
        spin_unlock(&lock);
    }
    library_depth--;
    errno = earlier;
    return found;
}
