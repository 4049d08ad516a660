/* Compares a recording's list of the files that were read with the real ones. */
#include "runner/files/changes.h"

#include "common/text.h"
#include "runner/files/state_list.h"

enum { MAX_NAMED = 4, MAX_SHOWN_LENGTH = 90 };

/* NULL where it is the same. */
static const char *change_of(const listed_state *state, const path_note *note, const char *path)
{
    const uint32_t mode = note->mode;
    if (!mode != !state->mode)
        return mode ? " (new)" : " (missing)";
    if (S_ISDIR(mode))
        return note->names && state->hash && note->names != state->hash ? " (other entries)" : NULL;
    return state_hash_of(path) != state->hash ? "" : NULL;
}

static void name_file(char warning[WARNING_SIZE], const state_lists *lists, const char *path,
                      const char *change, size_t count)
{
    const char *inside = path_below(path, lists->now.paths[BASE_WORK]);
    const char *shown = inside && *inside ? inside + 1 : path;
    const size_t cut = strlen(shown) > MAX_SHOWN_LENGTH ? strlen(shown) - MAX_SHOWN_LENGTH : 0;
    text_append(warning, WARNING_SIZE, "%s %s%s%s", count > 0 ? "," : "", cut ? "..." : "",
                shown + cut, change);
}

static void compare(file_table *table, const state_lists *lists, warning_list *warnings)
{
    char warning[WARNING_SIZE] = "files that the game reads have changed since it was recorded:";
    char path[PATH_SIZE];
    size_t count = 0;
    cursor list = cursor_over(buffer_bytes(&lists->read));
    for (listed_state state; state_list_take(&list, &state);) {
        for (size_t number = 0; state_lists_place(lists, state.path, &number, path);) {
            path_note *note = table_find(table, path, strlen(path));
            const char *change = note && !note->is_named ? change_of(&state, note, path) : NULL;
            if (!change)
                continue;
            note->is_named = true;
            if (count < MAX_NAMED)
                name_file(warning, lists, path, change, count);
            count++;
        }
    }
    if (count > MAX_NAMED)
        text_append(warning, sizeof warning, ", and %zu more", count - MAX_NAMED);
    if (count > 0)
        warnings_add(warnings, warning);
}

void files_name_changed(file_table *table, const char *replay, const char *program,
                        warning_list *warnings)
{
    recording replayed;
    file_finder finder = {0};
    state_lists lists;
    rp_error error;
    if (!os_is_file(replay) || !recording_open(&replayed, replay, &error))
        return;
    if (state_lists_read(&lists, &finder, &replayed, program, &error))
        compare(table, &lists, warnings);
    state_lists_clear(&lists);
    file_finder_clear(&finder);
    recording_close(&replayed);
}
