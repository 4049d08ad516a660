/* Builds paths, and looks into folders. */
#include "common/os/path.h"

#include "common/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_join(char out[PATH_SIZE], const char *folder, const char *name)
{
    if (name[0] == '/')
        return text_copy(out, PATH_SIZE, name);
    return text_format(out, PATH_SIZE, "%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/",
                       name);
}

bool path_beside(char out[PATH_SIZE], const char *file, const char *name)
{
    const int folder_length = name[0] == '/' ? 0 : (int)(path_name(file) - file);
    return text_format(out, PATH_SIZE, "%.*s%s", folder_length, file, name);
}

bool os_absolute_path(char out[PATH_SIZE], const char *path)
{
    char *resolved = realpath(path, NULL);
    char folder[PATH_SIZE];
    const bool fits = resolved ? text_copy(out, PATH_SIZE, resolved)
                               : getcwd(folder, sizeof folder) && path_join(out, folder, path);
    free(resolved);
    return fits;
}

bool os_program_path(char out[PATH_SIZE])
{
    return os_absolute_path(out, "/proc/self/exe");
}

bool os_user_path(char out[PATH_SIZE], user_folder folder, const char *name)
{
    static const struct {
        const char *variable;
        const char *below_home;
    } folders[] = {
        [USER_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [USER_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
    };
    const char *base = getenv(folders[folder].variable);
    if (base && base[0] == '/')
        return text_format(out, PATH_SIZE, "%s/reprise/%s", base, name);
    const char *home = getenv("HOME");
    return home && *home &&
           text_format(out, PATH_SIZE, "%s/%s/reprise/%s", home, folders[folder].below_home, name);
}

bool os_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool os_is_writable(const char *path)
{
    return access(path, W_OK) == 0;
}

bool os_is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool os_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool os_is_stream(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

bool os_same_file(const char *first, const char *second)
{
    struct stat one, other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

bool os_make_parents(const char *path, rp_error *error)
{
    char folder[PATH_SIZE];
    text_copy(folder, sizeof folder, path);
    for (char *slash = strchr(folder, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (*folder && mkdir(folder, 0777) != 0 && errno != EEXIST)
            return error_from_errno(error, folder, "create the folder", errno);
        *slash = '/';
    }
    return true;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int compare_entries(const struct dirent **first, const struct dirent **second)
{
    return strcmp((*first)->d_name, (*second)->d_name);
}

bool os_list_folder(const char *folder, string_list *paths, rp_error *error)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, is_visible, compare_entries);
    if (count < 0)
        return error_from_errno(error, folder, "read the folder", errno);

    bool listed = true;
    for (int i = 0; i < count; i++) {
        char path[PATH_SIZE];
        listed =
            listed && path_join(path, folder, entries[i]->d_name) && string_list_add(paths, path);
        free(entries[i]);
    }
    free(entries);
    return listed || error_set(error, RP_BAD_FILE, "%s: cannot list the folder", folder);
}
