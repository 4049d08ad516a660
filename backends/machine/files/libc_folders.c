/* The functions of libc that list a folder. */
#include "backends/machine/files/listing.h"
#include "backends/machine/files/place.h"
#include "backends/machine/files/scratch.h"
#include "backends/machine/libc.h"

#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

typedef struct dirent64 entry;
typedef int entry_filter(const entry *);
typedef int entry_order(const void *, const void *);
typedef int glob_error(const char *, int);

REPLACE(DIR *, opendir, (const char *path))
{
    place found;
    return REAL(opendir)(place_look(&found, AT_FDCWD, path, 0));
}

REPLACE(int, closedir, (DIR * stream))
{
    listing_forget(stream);
    return REAL(closedir)(stream);
}

REPLACE(void, rewinddir, (DIR * stream))
{
    listing_forget(stream);
    REAL(rewinddir)(stream);
}

REPLACE(long, telldir, (DIR * stream))
{
    const listing *found = listing_read(stream);
    return found ? (long)found->position : REAL(telldir)(stream);
}

REPLACE(void, seekdir, (DIR * stream, long position))
{
    listing *found = listing_find(stream);
    if (found)
        found->position = (size_t)position;
    else
        REAL(seekdir)(stream, position);
}

REPLACE(entry *, readdir64, (DIR * stream))
{
    listing *found = listing_read(stream);
    if (!found)
        return REAL(readdir64)(stream);
    return found->position < found->count ? &found->entries[found->position++] : NULL;
}

REPLACE(int, readdir64_r, (DIR * stream, entry *out, entry **result))
{
    if (!listing_read(stream))
        return REAL(readdir64_r)(stream, out, result);
    const entry *next = replaced_readdir64(stream);
    *result = next ? memcpy(out, next, offsetof(entry, d_name) + strlen(next->d_name) + 1) : NULL;
    return 0;
}

/* libc's own would call its own functions, and not these. */
REPLACE(int, scandir64, (const char *path, entry ***out, entry_filter *wants, entry_order *order))
{
    DIR *stream = scratch_is_in_use() ? replaced_opendir(path) : NULL;
    const listing *found = stream ? listing_read(stream) : NULL;
    entry **chosen = found ? calloc(found->count + 1, sizeof(entry *)) : NULL;
    size_t count = 0;
    for (size_t i = 0; chosen && i < found->count; i++) {
        if ((!wants || wants(&found->entries[i])) && (chosen[count] = malloc(sizeof(entry))))
            *chosen[count++] = found->entries[i];
    }
    if (stream)
        replaced_closedir(stream);
    if (!chosen) {
        place placed;
        return REAL(scandir64)(place_look(&placed, AT_FDCWD, path, 0), out, wants, order);
    }
    if (order)
        qsort(chosen, count, sizeof(entry *), order);
    *out = chosen;
    return (int)count;
}

static void *open_for_glob(const char *path)
{
    return replaced_opendir(path);
}

static entry *read_for_glob(void *stream)
{
    return replaced_readdir64(stream);
}

static void close_for_glob(void *stream)
{
    replaced_closedir(stream);
}

REPLACE(int, glob64, (const char *pattern, int flags, glob_error *on_error, glob64_t *out))
{
    if (scratch_is_in_use() && !(flags & GLOB_ALTDIRFUNC)) {
        flags |= GLOB_ALTDIRFUNC;
        out->gl_opendir = open_for_glob;
        out->gl_readdir = read_for_glob;
        out->gl_closedir = close_for_glob;
        out->gl_stat = stat64;
        out->gl_lstat = lstat64;
    }
    return REAL(glob64)(pattern, flags, on_error, out);
}

#ifdef __LP64__ /* where the structures are the same */
REPLACE_WHOLLY(entry *, readdir, (DIR * stream))
{
    return replaced_readdir64(stream);
}

REPLACE_WHOLLY(int, readdir_r, (DIR * stream, entry *out, entry **result))
{
    return replaced_readdir64_r(stream, out, result);
}

REPLACE_WHOLLY(int, scandir,
               (const char *path, entry ***out, entry_filter *wants, entry_order *order))
{
    return replaced_scandir64(path, out, wants, order);
}

REPLACE_WHOLLY(int, glob, (const char *pattern, int flags, glob_error *on_error, glob64_t *out))
{
    return replaced_glob64(pattern, flags, on_error, out);
}
#endif
