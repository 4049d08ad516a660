/* Finds recordings, and reads what the dialog shows of them. */
#include "gui/dialog/recordings.h"

#include "common/os/file.h"
#include "common/text.h"
#include "engines/engines.h"
#include "gui/dialog/verdicts.h"
#include "recorder/summary.h"
#include "vm/bundled.h"

#include <stdlib.h>
#include <time.h>

enum { DEEPEST_PROJECT_FOLDER = 8 };

static void entry_clear(entry *self)
{
    free(self->path);
    free(self->damage);
    free(self->last_verdict);
    header_clear(&self->head);
}

static void clear_entries(recording_list *self)
{
    for (size_t i = 0; i < self->entries.count; i++)
        entry_clear(&self->entries.items[i]);
    self->entries.count = 0;
}

entry *recordings_find(const recording_list *self, const char *path)
{
    for (size_t i = 0; i < self->entries.count; i++) {
        if (strcmp(self->entries.items[i].path, path) == 0)
            return &self->entries.items[i];
    }
    return NULL;
}

/* The pane that shows it names the file already. */
static void note_damage(entry *self, const char *message)
{
    const size_t length = strlen(self->path);
    if (strncmp(message, self->path, length) == 0 && message[length] == ':')
        message += length + 1;
    text_assign(&self->damage, message + (*message == ' '));
}

static void add_entry(recording_list *self, const char *path, bool bundled)
{
    if (!os_exists(path) || os_is_folder(path) || os_is_stream(path))
        return;
    entry added = {strdup(path), os_file_stamp(path), .bundled = bundled};
    if (!added.path)
        return;
    recording opened;
    rp_error error;
    if (recording_open_damaged(&opened, path, &error)) {
        added.readable = true;
        added.is_script = opened.is_script;
        added.head = opened.header;
        opened.header = (header){0};
        recording_close(&opened);
    } else {
        note_damage(&added, error.message);
    }
    if (!LIST_ADD(&self->entries, added))
        entry_clear(&added);
}

/* A link to a folder is not followed, since it may lead to files that are listed already. */
// NOLINTNEXTLINE(misc-no-recursion): folders nest
static void add_folder(recording_list *self, const char *folder, unsigned depth)
{
    string_list paths = {0};
    rp_error error;
    char real[PATH_SIZE];
    if (*folder && os_absolute_path(real, folder))
        os_list_folder(real, &paths, &error);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (recording_is_listed(path) && !recordings_find(self, path))
            add_entry(self, path, false);
        if (depth > 0 && os_is_folder(path) && os_absolute_path(real, path) &&
            strcmp(real, path) == 0)
            add_folder(self, path, depth - 1);
    }
    string_list_clear(&paths);
}

/* The user's own come first, and last those of attract mode, which have no screenshots. */
static int rank_of(const entry *ranked)
{
    if (!ranked->bundled)
        return 0;
    return bundled_is_demo(ranked->path) ? 2 : 1;
}

static int in_order(const void *first_entry, const void *second_entry)
{
    const entry *first = first_entry;
    const entry *second = second_entry;
    if (rank_of(first) != rank_of(second))
        return rank_of(first) - rank_of(second);
    if (first->bundled)
        return strcmp(first->path, second->path);
    if (first->head.conditions.date != second->head.conditions.date)
        return first->head.conditions.date > second->head.conditions.date ? -1 : 1;
    return strcmp(second->path, first->path);
}

void recordings_scan(recording_list *self, const game_list *games)
{
    char own[PATH_SIZE];
    clear_entries(self);
    if (os_user_path(own, USER_DATA, "recordings"))
        add_folder(self, own, 1);
    for (size_t i = 0; i < games->count; i++)
        add_folder(self, games->items[i].recordings, DEEPEST_PROJECT_FOLDER);

    string_list bundled = {0};
    for (size_t i = 0; engine_at(i); i++)
        bundled_recordings(engine_at(i)->name, &bundled);
    for (size_t i = 0; i < bundled.count; i++)
        add_entry(self, bundled.items[i], true);
    string_list_clear(&bundled);

    for (size_t i = 0; i < self->dropped.count; i++) {
        if (!recordings_find(self, self->dropped.items[i]))
            add_entry(self, self->dropped.items[i], false);
    }
    if (self->entries.count > 1)
        qsort(self->entries.items, self->entries.count, sizeof(entry), in_order);
}

void recordings_clear(recording_list *self)
{
    clear_entries(self);
    free(self->entries.items);
    string_list_clear(&self->dropped);
}

void entry_reload_verdict(entry *self)
{
    verdict loaded;
    free(self->last_verdict);
    self->last_verdict =
        verdicts_load(self->path, self->stamp, &loaded) ? malloc(sizeof loaded) : NULL;
    if (self->last_verdict)
        *self->last_verdict = loaded;
}

void entry_examine(entry *self, examination depth)
{
    if (self->is_being_recorded && !os_is_being_written(self->path)) {
        self->examined = EXAMINED_HEADER;
        self->stamp = os_file_stamp(self->path);
    }
    if (self->examined >= depth || !self->readable)
        return;
    self->examined = depth;
    self->is_being_recorded = os_is_being_written(self->path);
    entry_reload_verdict(self);

    recording opened;
    rp_error error;
    if (!recording_open_damaged(&opened, self->path, &error)) {
        note_damage(self, error.message);
        return;
    }
    summary found;
    if (!(depth == EXAMINED_WHOLE ? summary_read : summary_read_quickly)(&found, &opened, &error))
        note_damage(self, error.message);
    else if (!found.complete && !self->is_being_recorded)
        note_damage(self, found.damage.message);
    self->iterations = found.iterations;
    self->duration_us = found.duration_us;
    summary_clear(&found);
    recording_close(&opened);
}

const char *entry_title(const entry *self)
{
    return self->readable && *self->head.name ? self->head.name : path_name(self->path);
}

bool entry_is_playable(const entry *self)
{
    return self->readable && !self->is_being_recorded &&
           (self->game ? !*self->game->trouble.message : !self->head.own_loop);
}

bool entry_is_editable(const entry *self)
{
    return !self->bundled && !self->damage && !self->is_script && !self->is_being_recorded;
}

bool entry_is_repairable(const entry *self)
{
    return self->damage && self->readable && self->iterations > 0;
}

bool entry_lacks_program(const entry *self)
{
    return self->head.own_loop && !self->game;
}

bool entry_is_of(const entry *self, const game *played)
{
    return !played || self->game == played;
}

const char *entry_day(const entry *self, char out[DAY_TEXT_SIZE])
{
    const time_t date = (time_t)self->head.conditions.date;
    struct tm local;
    if (self->bundled || self->is_script || date <= 0 || !localtime_r(&date, &local) ||
        !strftime(out, DAY_TEXT_SIZE, "%Y-%m-%d", &local))
        out[0] = '\0';
    return out;
}

static bool mentions(const entry *self, const char *word)
{
    char day[DAY_TEXT_SIZE];
    const char *const texts[] = {path_name(self->path), self->head.name, self->head.author,
                                 self->head.notes, entry_day(self, day)};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (texts[i] && strcasestr(texts[i], word))
            return true;
    }
    return false;
}

bool entry_matches(const entry *self, const char *words)
{
    char word[PATH_SIZE];
    for (size_t size; *words; words += size + (words[size] == ' ')) {
        size = strcspn(words, " ");
        text_format(word, sizeof word, "%.*s", (int)size, words);
        if (!mentions(self, word))
            return false;
    }
    return true;
}
