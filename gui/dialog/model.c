/* Keeps the list of recordings, the selection and the status line. */
#include "gui/dialog/model.h"

#include "common/text.h"
#include "engines/engines.h"

const rp_engine *dialog_engine(const dialog *self)
{
    return engine_at(self->engines.selected);
}

entry *dialog_selection(const dialog *self)
{
    const size_t index = self->rows.selected;
    return index < self->listed.count ? self->listed.items[index].entry : NULL;
}

void dialog_report(dialog *self, bool bad, const char *format, ...)
{
    TEXT_FORMAT_REST(self->status, sizeof self->status, format);
    self->status_is_bad = bad;
}

void dialog_list(dialog *self)
{
    if (self->needs_scan)
        recordings_scan(&self->known);
    self->needs_scan = self->needs_listing = false;
    self->listed.count = 0;
    for (size_t i = 0; i < self->known.entries.count; i++) {
        const listed_entry candidate = {&self->known.entries.items[i], self};
        if (entry_is_of(candidate.entry, dialog_engine(self)) &&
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
    if (!entry_is_of(found, dialog_engine(self))) {
        self->engines.selected = 0;
        while (!entry_is_of(found, dialog_engine(self)))
            self->engines.selected++;
    }
    self->rows.revealed = SIZE_MAX;
    dialog_list(self);
}
