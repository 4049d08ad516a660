/* Follows a path part by part. */
#include "backends/machine/files/real_path.h"

#include "backends/machine/files/scratch.h"
#include "common/list.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_LINKS = 40, DESCRIPTOR_PATH_SIZE = 32 };

const char *real_path_locate(char storage[PATH_MAX], const char *path)
{
    const path_note *changed = table_find_changed(scratch.table, path);
    return changed && changed->is_diverted && scratch_divert(storage, path) ? storage : path;
}

static bool is_of_system(const char *path)
{
    static const char *const folders[] = {"/proc", "/sys", "/run/user", "/run/udev"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        if (path_below(path, folders[i]))
            return true;
    }
    const char *device = path_below(path, "/dev");
    return device && *device && !path_below(device, "/shm");
}

/* In `text`, the root is "" until the end. */
static bool start_in(real_path *out, int folder)
{
    char link[DESCRIPTOR_PATH_SIZE];
    if (folder == AT_FDCWD)
        snprintf(link, sizeof link, "/proc/self/cwd");
    else
        snprintf(link, sizeof link, "/proc/self/fd/%d", folder);
    const ssize_t length = readlink(link, out->text, PATH_MAX - 1);
    if (length <= 0 || out->text[0] != '/')
        return false;
    out->text[length == 1 ? 0 : length] = '\0';
    const char *diverted = path_below(out->text, scratch.outside);
    if (diverted)
        memmove(out->text, diverted, strlen(diverted) + 1);
    out->leads_through_scratch = diverted != NULL;
    return !is_of_system(out->text);
}

/* Returns the rest of the path. */
static char *start_at_root(real_path *out, char *path)
{
    const char *inside = path_below(path, SCRATCH_ALIAS);
    snprintf(out->text, PATH_MAX, "%s", inside ? scratch.folder : "");
    out->leads_through_scratch |= inside != NULL;
    return inside ? path + (inside - path) : path;
}

static bool step(char text[PATH_MAX], const char *part, size_t length)
{
    char *slash = strrchr(text, '/');
    const size_t used = strlen(text);
    if (length == 2 && strncmp(part, "..", 2) == 0) {
        *(slash ? slash : text) = '\0';
        return true;
    }
    if (length == 1 && *part == '.')
        return true;
    return snprintf(text + used, PATH_MAX - used, "/%.*s", (int)length, part) <
           (int)(PATH_MAX - used);
}

/* Where the last part is a link, puts its target before the rest, in `parts`. */
static bool expand_link(real_path *out, char parts[PATH_MAX], const char *rest)
{
    char storage[PATH_MAX];
    char target[PATH_MAX];
    const char *located = real_path_locate(storage, out->text);
    out->leads_through_scratch |= located == storage;
    const ssize_t length = readlink(located, target, sizeof target);
    if (length <= 0 || (size_t)length + strlen(rest) >= PATH_MAX)
        return false;
    memmove(parts + length, rest, strlen(rest) + 1);
    memcpy(parts, target, (size_t)length);
    step(out->text, "..", 2);
    return true;
}

bool real_path_find(real_path *out, int folder, const char *path, bool follows_last)
{
    char parts[PATH_MAX];
    out->leads_through_scratch = false;
    if (snprintf(parts, sizeof parts, "%s", path) >= PATH_MAX ||
        (*path != '/' && !start_in(out, folder)))
        return false;
    char *rest = *path == '/' ? start_at_root(out, parts) : parts;
    for (int links = 0; *(rest += strspn(rest, "/"));) {
        const size_t length = strcspn(rest, "/");
        if (!step(out->text, rest, length) || is_of_system(out->text) || links > MAX_LINKS)
            return false;
        rest += length;
        if ((*rest || follows_last) && expand_link(out, parts, rest)) {
            rest = *parts == '/' ? start_at_root(out, parts) : parts;
            links++;
        }
    }
    if (!*out->text)
        snprintf(out->text, PATH_MAX, "/");
    return true;
}
