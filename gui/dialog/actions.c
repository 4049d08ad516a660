/* Changes, deletes and repairs the files of recordings. */
#include "gui/dialog/actions.h"

#include "common/os/file.h"
#include "common/os/scratch.h"
#include "common/text.h"
#include "gui/dialog/verdicts.h"
#include "recorder/filter.h"
#include "vm/user_files.h"

#include <inttypes.h>

/* What the user has not touched stays as it is, even if it was too long for its field. */
static bool apply_form(header *head, const editor *form, rp_error *error)
{
    char **const texts[FORM_SIZE] = {
        [FORM_NAME] = &head->name, [FORM_AUTHOR] = &head->author, [FORM_NOTES] = &head->notes};
    for (form_field which = 0; which < FORM_SIZE; which++) {
        if (!texts[which] || !form[which].changed)
            continue;
        if (strlen(*texts[which]) >= EDITOR_SIZE)
            return error_set(error, RP_BAD_USAGE,
                             "That text is too long to change here: use reprise edit.");
        if (!text_assign(texts[which], form[which].text))
            return error_no_memory(error);
    }
    return true;
}

bool save_edits(dialog *self, rp_error *error)
{
    const char *path = self->modal.path;
    recording opened;
    verdict last;
    const bool has_verdict = verdicts_load(path, os_file_stamp(path), &last);
    if (!recording_open(&opened, path, error))
        return false;
    summary found;
    const bool saved =
        summary_read_whole(&found, &opened, error) &&
        apply_form(&opened.header, self->modal.form, error) &&
        filter_recording(&opened, &found, &(filter_plan){.header = &opened.header}, path, error);
    summary_clear(&found);
    recording_close(&opened);
    if (!saved)
        return false;
    dialog_report(self, false, "Saved %s", path_name(path));
    if (has_verdict)
        dialog_keep_verdict(self, path, os_file_stamp(path), &last);
    self->needs_scan = true;
    return true;
}

bool delete_recording(dialog *self, rp_error *error)
{
    const int cause = os_remove_file(self->modal.path);
    if (cause != 0)
        return error_from_errno(error, self->modal.path, "delete", cause);
    verdicts_forget(self->modal.path);
    dialog_report(self, false, "Deleted %s", path_name(self->modal.path));
    self->needs_scan = true;
    return true;
}

bool repaired_path(const entry *damaged, char path[PATH_SIZE], rp_error *error)
{
    return damaged->game && !damaged->game->engine
               ? game_next_recording(damaged->game, "", path, error)
               : user_next_recording(path, damaged->head.engine, error);
}

static bool write_repaired(const entry *damaged, char path[PATH_SIZE], rp_error *error)
{
    recording opened;
    if (!recording_open_damaged(&opened, damaged->path, error))
        return false;
    summary found;
    const bool written =
        summary_read(&found, &opened, error) && repaired_path(damaged, path, error) &&
        os_make_parents(path, error) &&
        (os_reserve_name(path) ||
         error_set(error, RP_BAD_FILE, "%s is about to be recorded; try again", path)) &&
        filter_recording(&opened, &found, &(filter_plan){0}, path, error);
    summary_clear(&found);
    recording_close(&opened);
    return written;
}

void repair_recording(dialog *self, const entry *damaged)
{
    char path[PATH_SIZE];
    rp_error error;
    if (!write_repaired(damaged, path, &error)) {
        dialog_report(self, true, "%s", error.message);
        return;
    }
    dialog_report(self, false,
                  "Saved %" PRIu64 " iterations as %s. The damaged file is still there.",
                  damaged->iterations, path_name(path));
    os_absolute_path(self->chosen_path, path);
    self->needs_scan = true;
}
