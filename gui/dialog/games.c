/* Puts the list of games together, and checks a game before it is added. */
#include "gui/dialog/games.h"

#include "common/spaces.h"
#include "common/text.h"
#include "engines/engines.h"
#include "gui/dialog/games_file.h"
#include "runner/process/job.h"
#include "runner/project/outline.h"
#include "runner/project/words.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

enum { STEM_SIZE = 64 };

void path_from_typed(char out[PATH_SIZE], const char *typed)
{
    const char *home = getenv("HOME");
    if (!home || !path_below(typed, "~") || !text_format(out, PATH_SIZE, "%s%s", home, typed + 1))
        text_copy(out, PATH_SIZE, typed);
}

static game *add_game(game_list *games, game_kind kind, const char *id, const char *name)
{
    if (games_find(games, kind, id) || !LIST_RESERVE(games, games->count + 1))
        return NULL;
    size_t place = games->count++;
    for (; place > 0 && games->items[place - 1].kind > kind; place--)
        games->items[place] = games->items[place - 1];
    game *added = &games->items[place];
    *added = (game){.kind = kind};
    text_copy(added->id, PATH_SIZE, id);
    text_copy(added->name, PATH_SIZE, name);
    return added;
}

static void read_project(game *self)
{
    project_outline outline;
    rp_error left_to_commands;
    text_copy(self->folder, PATH_SIZE, self->id);
    if (!project_outline_read(&outline, self->folder, &self->trouble))
        return;
    text_copy(self->command, PATH_SIZE, outline.command);
    text_copy(self->recordings, PATH_SIZE, outline.recordings);
    words_split_command(self->command, self->folder, &self->words, &left_to_commands);
}

/* A recording would choose what stands for {args}, and only a project knows how much that is. */
static bool split_program(const char *command, const char *folder, string_list *words,
                          rp_error *error)
{
    return words_split_command(command, folder, words, error) &&
           (!string_list_has(words, RECORDED_ARGUMENTS) ||
            error_set(error, RP_BAD_USAGE,
                      RECORDED_ARGUMENTS " works only in the command of a " PROJECT_FILE));
}

static void read_program(game *self, const stored_game *stored)
{
    char name[PATH_SIZE];
    text_copy(self->command, PATH_SIZE, stored->command);
    path_from_typed(self->folder, *stored->folder ? stored->folder : "~");
    if (path_join(name, "recordings", self->id))
        os_user_path(self->recordings, USER_DATA, name);
    split_program(self->command, self->folder, &self->words, &self->trouble);
}

static void add_stored(void *user, const stored_game *stored)
{
    const bool is_project = stored_game_is_project(stored);
    game *added =
        add_game(user, is_project ? GAME_PROJECT : GAME_PROGRAM, stored->id, stored->name);
    if (!added)
        return;
    added->is_stored = true;
    if (is_project)
        read_project(added);
    else
        read_program(added, stored);
}

bool games_read(game_list *games, rp_error *error)
{
    char folder[PATH_SIZE];
    char file[PATH_SIZE];
    const bool is_in_project = project_locate(folder, file);
    games_clear(games);
    for (size_t i = 0; engine_at(i); i++) {
        game *added = add_game(games, GAME_ENGINE, engine_at(i)->name, engine_at(i)->name);
        if (!added)
            return error_no_memory(error);
        added->engine = engine_at(i);
        /* The keys of that project are not meant for the engines. */
        text_copy(added->folder, PATH_SIZE, is_in_project ? "/" : "");
    }
    const bool is_read = games_file_read(add_stored, games, error);
    game *nearest = is_in_project ? add_game(games, GAME_PROJECT, folder, path_name(folder)) : NULL;
    if (nearest)
        read_project(nearest);
    return is_read;
}

void games_clear(game_list *games)
{
    for (size_t i = 0; i < games->count; i++)
        string_list_clear(&games->items[i].words);
    free(games->items);
    *games = (game_list){0};
}

const game *games_find(const game_list *games, game_kind kind, const char *id)
{
    for (size_t i = 0; i < games->count; i++) {
        if (games->items[i].kind == kind && strcmp(games->items[i].id, id) == 0)
            return &games->items[i];
    }
    return NULL;
}

/* A name for a file: the words of a title in small letters, with hyphens between them. */
static const char *stem_of(char out[STEM_SIZE], const char *title, const char *fallback)
{
    char start[STEM_SIZE];
    size_t size = 0;
    text_copy(start, sizeof start, title);
    for (const char *next = start; *next; next++) {
        const unsigned char byte = (unsigned char)*next;
        if (byte > SCHAR_MAX || isalnum(byte))
            out[size++] = (char)(byte > SCHAR_MAX ? byte : tolower(byte));
        else if (size > 0 && out[size - 1] != '-')
            out[size++] = '-';
    }
    out[size - (size > 0 && out[size - 1] == '-')] = '\0';
    return *out ? out : fallback;
}

static bool check_program(const char *program, const char *folder, rp_error *error)
{
    char path[PATH_SIZE];
    char searched[PATH_SIZE];
    if (strchr(program, '/'))
        return (path_join(path, folder, program) && os_is_file(path)) ||
               error_set(error, RP_BAD_USAGE, "%s: there is no such program", path);
    for (const char *rest = getenv("PATH"); rest && *rest; rest += *rest == ':') {
        const size_t size = strcspn(rest, ":");
        text_format(searched, sizeof searched, "%.*s", (int)size, rest);
        if (path_join(path, searched, program) && os_is_file(path))
            return true;
        rest += size;
    }
    return error_set(error, RP_BAD_USAGE, "'%s' is neither in PATH nor in %s: give its path",
                     program, folder);
}

static void choose_id(const game_list *games, const char *name, char id[PATH_SIZE])
{
    char letters[STEM_SIZE];
    const char *stem = stem_of(letters, name, "program");
    text_copy(id, PATH_SIZE, stem);
    for (unsigned number = 2; games_find(games, GAME_PROGRAM, id); number++)
        text_format(id, PATH_SIZE, "%s-%u", stem, number);
}

bool games_store_program(const game_list *games, char id[PATH_SIZE], const char *name,
                         const char *command, const char *folder, rp_error *error)
{
    char typed[PATH_SIZE];
    char absolute[PATH_SIZE];
    path_from_typed(typed, *folder ? folder : "~");
    if (!*spaces_skip(command))
        return error_set(error, RP_BAD_USAGE, "Give the command that starts the game.");
    if (!os_is_folder(typed) || !os_absolute_path(absolute, typed))
        return error_set(error, RP_BAD_USAGE, "%s: there is no such folder", typed);

    string_list words = {0};
    bool is_stored = split_program(command, absolute, &words, error) &&
                     check_program(words.items[0], absolute, error);
    if (is_stored) {
        char chosen[PATH_SIZE];
        name = *spaces_skip(name) ? name : path_name(words.items[0]);
        text_copy(chosen, sizeof chosen, id);
        if (!*chosen)
            choose_id(games, name, chosen);
        const stored_game stored = {chosen, name, command, *folder ? absolute : ""};
        is_stored = games_file_change(chosen, &stored, error) && text_copy(id, PATH_SIZE, chosen);
    }
    string_list_clear(&words);
    return is_stored;
}

bool games_store_project(char id[PATH_SIZE], const char *name, const char *file, rp_error *error)
{
    char typed[PATH_SIZE];
    char folder[PATH_SIZE];
    project_outline outline;
    path_from_typed(typed, file);
    if (!os_is_folder(typed) && strcmp(path_name(typed), PROJECT_FILE) != 0)
        return error_set(error, RP_BAD_USAGE,
                         "Choose a file called " PROJECT_FILE ", or its folder.");
    if (!os_is_folder(typed))
        typed[strlen(typed) - strlen(PROJECT_FILE)] = '\0';
    if (!os_absolute_path(folder, *typed ? typed : "."))
        return error_set(error, RP_BAD_USAGE, "the path is too long");

    const stored_game stored = {folder, *spaces_skip(name) ? name : path_name(folder), "", ""};
    return project_outline_read(&outline, folder, error) &&
           games_file_change(*id ? id : folder, &stored, error) && text_copy(id, PATH_SIZE, folder);
}

bool game_needs_core(const game *self)
{
    return self->engine && strcmp(self->engine->name, "libretro") == 0;
}

bool game_is_called(const game *self, const char *program)
{
    for (size_t i = 0; i < self->words.count; i++) {
        if (text_same_word(path_name(self->words.items[i]), program))
            return true;
    }
    return text_same_word(self->name, program);
}

bool game_next_recording(const game *self, const char *title, char out[PATH_SIZE], rp_error *error)
{
    char letters[STEM_SIZE];
    const char *stem = stem_of(letters, title, self->kind == GAME_PROGRAM ? self->id : "recording");
    for (unsigned number = 1;; number++) {
        const bool is_bare = *letters && number == 1;
        if (!text_format(out, PATH_SIZE, "%s/%s", self->recordings, stem) ||
            !(is_bare ? text_append(out, PATH_SIZE, ".rpr")
                      : text_append(out, PATH_SIZE, "-%03u.rpr", number)))
            return error_set(error, RP_BAD_USAGE, "%s: the path is too long", self->recordings);
        if (!os_exists(out))
            return true;
    }
}
