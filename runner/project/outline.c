/* Picks the command and the folder of recordings out of a project's entries. */
#include "runner/project/outline.h"

#include "common/text.h"
#include "runner/project/entries.h"
#include "runner/project/words.h"

/* Only the command line knows the flags, and each of their names is of this form. */
static bool may_be_key(const char *key)
{
    return !key[strspn(key, "abcdefghijklmnopqrstuvwxyz-")];
}

bool project_outline_read(project_outline *self, const char *folder, rp_error *error)
{
    char file[PATH_SIZE];
    char named[PATH_SIZE] = DEFAULT_RECORDINGS;
    *self = (project_outline){0};
    if (!path_join(file, folder, PROJECT_FILE) || !os_is_file(file))
        return error_set(error, RP_BAD_FILE, "%s: there is no such file", file);

    entry_list entries = {0};
    const bool is_read =
        project_check_owner(folder, file, error) && entries_read(&entries, file, may_be_key, error);
    for (size_t i = 0; is_read && i < entries.count; i++) {
        const char *key = entries.items[i].key;
        char *value = strcmp(key, COMMAND_KEY) == 0      ? self->command
                      : strcmp(key, RECORDINGS_KEY) == 0 ? named
                                                         : NULL;
        if (value)
            text_copy(value, PATH_SIZE, buffer_text(&entries.items[i].value));
        while (value && (value = strchr(value, '\n')))
            *value = ' ';
    }
    entries_clear(&entries);

    char joined[PATH_SIZE];
    return is_read && ((path_join(joined, folder, words_unquoted(named)) &&
                        os_absolute_path(self->recordings, joined)) ||
                       error_set(error, RP_BAD_USAGE, "%s: the path is too long", file));
}
