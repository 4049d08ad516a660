/* Keeps the lists of games and recordings, the selection and the status line. */
#include "gui/dialog/model.h"

#include "common/text.h"
#include "gui/dialog/ownership.h"
#include "gui/dialog/verdicts.h"

const game *dialog_game(const dialog *self)
{
    const size_t index = self->sidebar.selected;
    return index < self->games.count ? &self->games.items[index] : NULL;
}

const rp_engine *dialog_engine(const dialog *self)
{
    return dialog_game(self) ? dialog_game(self)->engine : NULL;
}

entry *dialog_selection(const dialog *self)
{
    const size_t index = self->rows.selected;
    return index < self->listed.count ? self->listed.items[index].entry : NULL;
}

entry *modal_recording(const dialog *self)
{
    return recordings_find(&self->known, self->modal.path);
}

void dialog_report(dialog *self, bool bad, const char *format, ...)
{
    TEXT_FORMAT_REST(self->status, sizeof self->status, format);
    self->status_is_bad = bad;
}

void dialog_report_verdict(dialog *self, const char *path, const verdict *judged)
{
    const bool names_file = *path && judged->result != RESULT_ERROR;
    dialog_report(self, verdict_status(judged) != RP_OK, "%s%s%s",
                  names_file ? path_name(path) : "", names_file ? ": " : "", judged->message);
}

void dialog_keep_verdict(dialog *self, const char *path, uint64_t stamp, const verdict *judged)
{
    rp_error error;
    if (!verdicts_store(path, stamp, judged, &error))
        dialog_report(self, true, "%s", error.message);
    entry *listed = recordings_find(&self->known, path);
    if (listed)
        entry_reload_verdict(listed);
}

static void select_game(dialog *self, const game *chosen)
{
    self->sidebar.selected = chosen ? (size_t)(chosen - self->games.items) : self->games.count;
}

static void scan(dialog *self)
{
    const game *before = dialog_game(self);
    const bool is_first = self->games.count == 0;
    const game_kind kind = before ? before->kind : GAME_KIND_COUNT;
    char id[PATH_SIZE];
    text_copy(id, sizeof id, before ? before->id : "");
    self->games_trouble = (rp_error){0};
    games_read(&self->games, &self->games_trouble);
    if (!is_first)
        select_game(self, games_find(&self->games, kind, id));
    recordings_scan(&self->known, &self->games);
    ownership_assign(&self->known, &self->games);
}

void dialog_list(dialog *self)
{
    if (self->needs_scan)
        scan(self);
    self->needs_scan = self->needs_listing = false;
    self->listed.count = 0;
    for (size_t i = 0; i < self->known.entries.count; i++) {
        const listed_entry candidate = {&self->known.entries.items[i], self};
        if (entry_is_of(candidate.entry, dialog_game(self)) &&
            entry_matches(candidate.entry, self->filter.text) &&
            LIST_ADD(&self->listed, candidate) &&
            strcmp(candidate.entry->path, self->chosen_path) == 0)
            self->rows.selected = self->listed.count - 1;
    }
}

void dialog_reveal(dialog *self, const char *path)
{
    text_copy(self->chosen_path, PATH_SIZE, path);
    self->needs_scan = true;
    dialog_list(self);
    const entry *found = recordings_find(&self->known, self->chosen_path);
    if (!found || found == dialog_selection(self))
        return;
    editor_set(&self->filter, "");
    if (!entry_is_of(found, dialog_game(self)))
        select_game(self, found->game);
    self->rows.revealed = SIZE_MAX;
    dialog_list(self);
}

void dialog_reveal_game(dialog *self, game_kind kind, const char *id)
{
    scan(self);
    select_game(self, games_find(&self->games, kind, id));
    self->rows = (list_state){0};
    editor_set(&self->filter, "");
    dialog_list(self);
}
