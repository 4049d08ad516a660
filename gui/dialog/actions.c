/* Plays, verifies and changes recordings. Engines run in child processes, which may crash. */
#include "gui/dialog/actions.h"

#include "common/os/file.h"
#include "common/os/scratch.h"
#include "common/text.h"
#include "gui/dialog/verdicts.h"
#include "recorder/filter.h"
#include "vm/user_files.h"

#include <inttypes.h>
#include <stdlib.h>

static void keep_verdict(dialog *self, const char *path, uint64_t stamp, const verdict *judged)
{
    rp_error error;
    if (!verdicts_store(path, stamp, judged, &error))
        dialog_report(self, true, "%s", error.message);
    entry *listed = recordings_find(&self->known, path);
    if (listed)
        entry_reload_verdict(listed);
}

static void report_verdict(dialog *self, const char *path, const verdict *judged)
{
    char message[VERDICT_MESSAGE_SIZE];
    verdict_text(judged, message);
    if (*path && judged->result != RESULT_ERROR)
        dialog_report(self, verdict_status(judged) != RP_OK, "%s: %s", path_name(path), message);
    else
        dialog_report(self, verdict_status(judged) != RP_OK, "%s", message);
}

/* A failure is one wherever it was seen, but a match holds only for a whole replay. */
static void judge_playback(dialog *self, const verdict *judged)
{
    const entry *replayed = recordings_find(&self->known, self->game_path);
    const bool whole = replayed && judged->checked_from == 0 &&
                       judged->iterations == replayed->iterations && judged->result != RESULT_ERROR;
    if (replayed && (whole || verdict_status(judged) == RP_FAILED))
        keep_verdict(self, replayed->path, replayed->stamp, judged);
}

static void game_ended(void *user, const verdict *judged)
{
    dialog *self = user;
    self->in_game = false;
    report_verdict(self, self->game_is_live ? "" : self->game_path, judged);

    /* A take-over has gone into the name that was free. */
    const bool recorded = *self->new_path && os_exists(self->new_path);
    if (recorded && verdict_status(judged) == RP_OK)
        dialog_report(self, false, "Recorded %" PRIu64 " iteration%s in %s", judged->iterations,
                      text_plural(judged->iterations), path_name(self->new_path));
    if (recorded)
        dialog_reveal(self, self->new_path);
    else if (!self->game_is_live && !self->closing)
        judge_playback(self, judged);
}

static void start_in_window(dialog *self, run_options options)
{
    self->in_game = true;
    self->game_is_live = options.replay == NULL;
    pool_add(self->game_pool,
             &(job){options, .starts_anew = true, .user = self, .on_end = game_ended});
}

static const char *filled_in(const dialog *self, form_field which)
{
    return *self->modal.form[which].text ? self->modal.form[which].text : NULL;
}

/* No shell is there to do it. */
static void expand_home(editor *path)
{
    const char *home = getenv("HOME");
    char expanded[PATH_SIZE];
    if (home && strncmp(path->text, "~/", 2) == 0 && path_join(expanded, home, path->text + 2))
        editor_set(path, expanded);
}

bool engine_needs_core(const rp_engine *engine)
{
    return strcmp(engine->name, "libretro") == 0;
}

void start_game(dialog *self, bool recorded)
{
    const rp_engine *engine = dialog_engine(self);
    run_options options = {.engine = engine->name};
    rp_error error;
    self->new_path[0] = '\0';
    if (recorded && !user_new_recording(self->new_path, engine->name, &error)) {
        dialog_report(self, true, "%s", error.message);
        return;
    }
    if (recorded) {
        options.record = self->new_path;
        options.labels.name = filled_in(self, FORM_NAME);
        options.labels.author = filled_in(self, FORM_AUTHOR);
        options.labels.notes = filled_in(self, FORM_NOTES);
    }
    if (engine_needs_core(engine)) {
        expand_home(&self->modal.form[FORM_CORE]);
        expand_home(&self->modal.form[FORM_GAME]);
        options.core = filled_in(self, FORM_CORE);
        options.game = filled_in(self, FORM_GAME);
    }
    start_in_window(self, options);
}

void start_playback(dialog *self, const entry *replayed, uint64_t from)
{
    rp_error error;
    if (!entry_is_playable(replayed))
        return;
    if (!user_next_recording(self->new_path, replayed->head.engine, &error))
        self->new_path[0] = '\0';
    text_copy(self->game_path, PATH_SIZE, replayed->path);
    start_in_window(
        self, (run_options){.replay = self->game_path, .from = {from > 0, from}, .hold = true});
}

const verification *verification_for(const dialog *self, const entry *verified)
{
    const verification *found = self->verifications;
    while (found && strcmp(found->path, verified->path) != 0)
        found = found->next;
    return found;
}

static void verification_advanced(void *user, uint64_t iterations)
{
    verification *running = user;
    running->iterations = iterations;
}

static void verification_ended(void *user, const verdict *judged)
{
    verification *ended = user;
    dialog *self = ended->owner;
    verification **link = &self->verifications;
    while (*link != ended)
        link = &(*link)->next;
    *link = ended->next;
    if (!self->closing && os_exists(ended->path)) {
        report_verdict(self, ended->path, judged);
        keep_verdict(self, ended->path, ended->stamp, judged);
    }
    free(ended);
}

void start_verifying(dialog *self, const entry *verified)
{
    verification *added = verification_for(self, verified) ? NULL : malloc(sizeof *added);
    if (!added)
        return;
    *added = (verification){self, .stamp = verified->stamp, .next = self->verifications};
    text_copy(added->path, PATH_SIZE, verified->path);
    self->verifications = added;
    pool_add(self->verifying_pool,
             &(job){{.replay = added->path, .fast = true, .disable_display = true},
                    .starts_anew = true,
                    .user = added,
                    .on_progress = verification_advanced,
                    .on_end = verification_ended});
}

bool dialog_work(dialog *self, uint64_t longest_us)
{
    const bool busy = self->in_game || self->verifications;
    if (self->verifications)
        pool_step(self->verifying_pool, 0);
    if (self->in_game)
        pool_step(self->game_pool, longest_us);
    return busy;
}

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
        keep_verdict(self, path, os_file_stamp(path), &last);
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

static bool write_repaired(const entry *damaged, char path[PATH_SIZE], rp_error *error)
{
    recording opened;
    if (!recording_open_damaged(&opened, damaged->path, error))
        return false;
    summary found;
    const bool written = summary_read(&found, &opened, error) &&
                         user_new_recording(path, damaged->head.engine, error) &&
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
    text_copy(self->chosen_path, PATH_SIZE, path);
    self->needs_scan = true;
}
