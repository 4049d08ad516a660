/* A file goes into the recording when the game first names it, and in playback comes out into a
 * scratch folder. From then on the game does to the copy what it did to the original. */
#include "recorder/program/paths.h"

#include "common/files.h"
#include "common/os/file.h"
#include "common/os/scratch.h"
#include "common/text.h"

/* The list's count where it lacks the text. */
static size_t index_of(const string_list *list, const char *text)
{
    size_t index = 0;
    while (index < list->count && strcmp(list->items[index], text) != 0)
        index++;
    return index;
}

/* Two spellings of one path must lead to one copy. */
static void drop_empty_parts(char out[PATH_SIZE], const char *path)
{
    text_copy(out, PATH_SIZE, path[0] == '/' ? "/" : "");
    while (*path) {
        const size_t length = strcspn(path, "/");
        if (length > 1 || (length == 1 && *path != '.'))
            text_append(out, PATH_SIZE, "%s%.*s", *out && !text_ends_with(out, "/") ? "/" : "",
                        (int)length, path);
        path += length + (path[length] == '/');
    }
}

/* The part of a path that is the same for every user. */
static const char *portable_part(const path_map *self, const char *path)
{
    char home[PATH_SIZE];
    drop_empty_parts(home, self->own_home ? self->own_home : "");
    const size_t length = strlen(home);
    if (length > 0 && strncmp(path, home, length) == 0 && path[length] == '/')
        path += length + 1;
    return file_name_is_safe(path) ? path : path_name(path);
}

static void choose_name(const path_map *self, const char *path, char name[FILE_NAME_SIZE])
{
    const char *part = portable_part(self, path);
    text_copy(name, FILE_NAME_SIZE, part);
    for (size_t twin = 2; index_of(&self->names, name) < self->names.count; twin++)
        text_format(name, FILE_NAME_SIZE, "%zu/%s", twin, part);
}

static void remove_scratch(void *user)
{
    os_remove_scratch_folder(((path_map *)user)->scratch);
}

/* It is flat, so that a signal handler can remove it. */
bool paths_make_scratch(path_map *self, rp_error *error)
{
    if (!*self->scratch && !os_make_scratch_folder(self->scratch, self->scratch_parent, error))
        return false;
    if (self->needs_watchdog && !self->watchdog)
        self->watchdog = os_start_watchdog(remove_scratch, self);
    return true;
}

static bool choose_place(path_map *self, rp_system *system, const char *name,
                         char answer[PATH_SIZE], rp_error *error)
{
    if (saves_are_recalled(system)) {
        if (!paths_make_scratch(self, error))
            return false;
        text_format(answer, PATH_SIZE, "%s/%zu-%s", self->scratch, self->names.count,
                    path_name(name));
        return true;
    }
    system->files.has_given_real_path = true;
    if (self->given_home && !path_join(answer, self->given_home, name))
        return error_set(error, RP_BAD_USAGE, "%s: the path is too long", self->given_home);
    return !self->given_home || os_make_parents(answer, error);
}

static bool fetch(rp_system *system, const char *name, const char *path, rp_error *error)
{
    const bool is_kept = (rp_mode(system) & RP_MODE_RECORDING) && !os_is_stream(path);
    buffer bytes = {0};
    rp_error unread;
    const bool exists = save_fetch(system, name, is_kept ? path : NULL, &bytes, &unread);
    if (unread.status != RP_OK)
        rp_warn(system, "the recording lacks a file: %s", unread.message);
    const bool is_in_place =
        !exists || !saves_are_recalled(system) || os_write_file(path, buffer_bytes(&bytes), error);
    buffer_clear(&bytes);
    return is_in_place;
}

static bool add(path_map *self, rp_system *system, const char *path, const char *asked,
                rp_error *error)
{
    char name[FILE_NAME_SIZE];
    char answer[PATH_SIZE];
    choose_name(self, asked, name);
    if (!text_copy(answer, sizeof answer, path) || !file_name_is_safe(name))
        return error_set(error, RP_BAD_FILE, "'%s' is not the path of a file", path);
    if (self->asked.count == MAX_FILES)
        return error_set(error, RP_BAD_FILE, "%s: the game uses more than %d files", path,
                         MAX_FILES);
    return choose_place(self, system, name, answer, error) && fetch(system, name, answer, error) &&
           ((string_list_add(&self->answers, answer) && string_list_add(&self->names, name) &&
             string_list_add(&self->asked, asked)) ||
            error_no_memory(error));
}

const char *paths_resolve(path_map *self, rp_system *system, const char *path)
{
    if (!path || !*path || index_of(&self->answers, path) < self->answers.count)
        return path;
    char asked[PATH_SIZE];
    drop_empty_parts(asked, path);
    const size_t index = index_of(&self->asked, asked);
    rp_error error;
    if (index < self->asked.count || add(self, system, path, asked, &error))
        return self->answers.items[index];
    system_fail(system, &error);
    return RP_NO_PATH;
}

void paths_clear(path_map *self)
{
    remove_scratch(self);
    os_stop_watchdog(self->watchdog);
    string_list_clear(&self->asked);
    string_list_clear(&self->names);
    string_list_clear(&self->answers);
}
