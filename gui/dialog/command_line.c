/* Collects words, which stay words: no shell ever runs them. */
#include "gui/dialog/command_line.h"

#include "common/text.h"
#include "gui/dialog/core_paths.h"

#include <inttypes.h>

command_line command_line_for(const game *played, const char *command, const char *file)
{
    command_line line = {0};
    command_line_add(&line, command);
    if (file)
        command_line_add(&line, file);
    if (played)
        text_copy(line.folder, PATH_SIZE, played->folder);
    if (played && played->kind == GAME_PROGRAM)
        line.failed |= !string_list_add_all(&line.program, &played->words);
    return line;
}

void command_line_add(command_line *self, const char *word)
{
    self->failed |= !string_list_add(&self->words, word);
}

void command_line_add_flag(command_line *self, const char *name, const char *value)
{
    if (!*value)
        return;
    command_line_add(self, name);
    command_line_add(self, value);
}

void command_line_add_number(command_line *self, const char *name, uint64_t value)
{
    char digits[DURATION_TEXT_SIZE];
    text_format(digits, sizeof digits, "%" PRIu64, value);
    command_line_add_flag(self, name, digits);
}

static void put_words(buffer *out, const char *start, const string_list *words)
{
    put_format(out, "%s", words->count > 0 ? start : "");
    for (size_t i = 0; i < words->count; i++)
        put_shell_word(out, words->items[i]);
}

void command_line_put(buffer *out, const command_line *self)
{
    if (*self->folder) {
        put_format(out, "cd");
        put_shell_word(out, self->folder);
        put_format(out, " && ");
    }
    put_words(out, "reprise", &self->words);
    put_words(out, " --", &self->program);
}

void command_line_clear(command_line *self)
{
    string_list_clear(&self->words);
    string_list_clear(&self->program);
}

command_line replay_line(const entry *replayed, const char *command)
{
    char core[PATH_SIZE];
    command_line line = command_line_for(replayed->game, command, replayed->path);
    if (replayed->readable && (!replayed->game || replayed->game->engine))
        command_line_add_flag(&line, "--core",
                              core_path_load(replayed->head.conditions.core, core));
    return line;
}

command_line playback_line(const entry *replayed, uint64_t from)
{
    command_line line = replay_line(replayed, "play");
    command_line_add(&line, "--hold");
    if (from > 0)
        command_line_add_number(&line, "--from", from);
    return line;
}

command_line input_editor_line(const entry *edited)
{
    command_line line = replay_line(edited, "play");
    command_line_add(&line, "--editor");
    return line;
}
