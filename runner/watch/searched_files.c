/* Tells the game's libraries from the system's, whose debug information may be installed too. */
#include "runner/watch/searched_files.h"

#include "common/os/path.h"
#include "common/text.h"

#include <stdlib.h>

static void find_system_folder(char out[PATH_SIZE], const string_list *paths)
{
    out[0] = '\0';
    for (size_t i = 0; i < paths->count; i++) {
        if (text_starts_with(path_name(paths->items[i]), "libc.so") &&
            os_absolute_path(out, paths->items[i]))
            out[path_name(out) - out] = '\0';
    }
}

static bool is_own_library(const char *path, const char *system_folder)
{
    char real[PATH_SIZE];
    const char *name = path_name(path);
    return !text_starts_with(name, "libreprise") && !text_starts_with(name, "libSDL") &&
           os_absolute_path(real, path) &&
           !(*system_folder && text_starts_with(real, system_folder));
}

/* "libgame.so" also names "libgame.so.1". */
static bool is_library_named(const char *path, const char *wanted)
{
    const char *name = path_name(path);
    const size_t length = strlen(path_name(wanted));
    return strncmp(name, path_name(wanted), length) == 0 && (!name[length] || name[length] == '.');
}

bool searched_files_open(searched_files *files, const watch_question *question,
                         const watch_name *name)
{
    const loaded_files *loaded = &question->loaded;
    char system_folder[PATH_SIZE];
    find_system_folder(system_folder, &loaded->paths);
    files->is_named_library = text_ends_with(name->file, ".so") || strstr(name->file, ".so.");
    for (size_t i = question->is_vm; i < loaded->paths.count; i++) {
        const char *path = loaded->paths.items[i];
        const bool is_searched = files->is_named_library
                                     ? is_library_named(path, name->file)
                                     : i == 0 || is_own_library(path, system_folder);
        if (!is_searched && i > 0)
            continue;
        const debug_index *index = debug_index_of(path);
        if (i == 0) {
            files->program = index;
            files->program_bias = loaded->biases.items[0];
        }
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers */
        if (!index || (is_searched && !(LIST_ADD(&files->indexes, index) &&
                                        LIST_ADD(&files->biases, loaded->biases.items[i]))))
            return false;
    }
    return true;
}

void searched_files_clear(searched_files *files)
{
    free(files->indexes.items);
    free(files->biases.items);
}
