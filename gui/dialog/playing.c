/* Starts the command, and afterwards selects the recording that it has made, if it has made one. */
#include "gui/dialog/playing.h"

#include "common/os/file.h"
#include "common/text.h"
#include "gui/dialog/core_paths.h"
#include "gui/dialog/results.h"
#include "gui/dialog/verifying.h"

#include <inttypes.h>

#define REPLAY_PROGRESS "Storing the pixel checks: iteration "
#define RECORDED_IN "recorded in "
#define RECORDING_ENDING ".rpr"

/* A name without a slash is that of an installed core, whatever the working folder holds. */
static void add_path_flag(command_line *line, const char *name, const char *typed, bool may_be_name)
{
    char path[PATH_SIZE];
    char absolute[PATH_SIZE];
    path_from_typed(path, typed);
    const bool moves = *line->folder && *path && (!may_be_name || strchr(path, '/'));
    command_line_add_flag(line, name, moves && os_absolute_path(absolute, path) ? absolute : path);
}

static void add_form(command_line *line, const game *played, const modal *form)
{
    const editor *fields = form->form;
    if (form->kind == MODAL_RECORD) {
        command_line_add_flag(line, "--name", fields[FORM_NAME].text);
        command_line_add_flag(line, "--author", fields[FORM_AUTHOR].text);
        command_line_add_flag(line, "--notes", fields[FORM_NOTES].text);
        command_line_add_flag(line, "--args", fields[FORM_ARGUMENTS].text);
    }
    if (game_needs_core(played)) {
        add_path_flag(line, "--core", fields[FORM_CORE].text, true);
        add_path_flag(line, "--game", fields[FORM_GAME].text, false);
    }
}

static bool choose_path(const dialog *self, char out[PATH_SIZE], rp_error *error)
{
    const char *title = self->modal.kind == MODAL_RECORD ? self->modal.form[FORM_NAME].text : "";
    return game_next_recording(dialog_game(self), title, out, error);
}

command_line live_line(const dialog *self, bool recorded)
{
    const game *played = dialog_game(self);
    const modal *form = &self->modal;
    const bool has_form = form->kind == MODAL_RECORD || form->kind == MODAL_PLAY;
    command_line line =
        command_line_for(played, recorded ? "record" : "run", played->engine ? played->name : NULL);
    char path[PATH_SIZE];
    rp_error error;
    if (recorded && !played->engine) {
        line.failed |= !choose_path(self, path, &error);
        command_line_add_flag(&line, "-o", path);
    }
    if (recorded && *played->command) {
        command_line_add_flag(&line, "--window", form->uses_own_window ? "game" : "reprise");
        /* This gives a renderer's pictures their screenshots, as the player does by itself. */
        if (form->uses_own_window)
            command_line_add(&line, "--verify");
    }
    if (has_form)
        add_form(&line, played, form);
    return line;
}

static void start_in_window(dialog *self, window_use use, const char *path, command_line line)
{
    self->in_game = true;
    self->game_use = use;
    self->game_stamp = os_file_stamp(path);
    text_copy(self->game_path, PATH_SIZE, path);
    task_start(&self->game_task, self->reprise, &line);
}

void start_game(dialog *self, bool recorded)
{
    char path[PATH_SIZE] = "";
    rp_error error;
    if (recorded && !dialog_engine(self) &&
        !(choose_path(self, path, &error) && os_make_parents(path, &error)))
        dialog_report(self, true, "%s", error.message);
    else
        start_in_window(self, WINDOW_LIVE, path, live_line(self, recorded));
}

void start_playback(dialog *self, const entry *replayed, uint64_t from)
{
    if (entry_is_playable(replayed))
        start_in_window(self, WINDOW_PLAYBACK, replayed->path, playback_line(replayed, from));
}

void start_input_editor(dialog *self, const entry *edited)
{
    start_in_window(self, WINDOW_EDITOR, edited->path, input_editor_line(edited));
}

/* The file that the result names: that of `record`, or that of a take-over. */
static bool find_named_file(const dialog *self, char out[PATH_SIZE])
{
    const char *start = strstr(task_text(&self->game_task, "message"), RECORDED_IN);
    char named[PATH_SIZE] = "";
    if (self->game_use == WINDOW_LIVE)
        text_copy(named, sizeof named, task_text(&self->game_task, "file"));
    for (const char *end = start; end && !os_is_file(named); end++) {
        const char *path = start + strlen(RECORDED_IN);
        if (!(end = strstr(end, RECORDING_ENDING)))
            break;
        text_format(named, sizeof named, "%.*s" RECORDING_ENDING, (int)(end - path), path);
    }
    return *named == '/' && os_is_file(named) && os_absolute_path(out, named);
}

/* Scans again, for a file that was not there before the game, such as one that the editor saved. */
static bool find_new_file(dialog *self, char out[PATH_SIZE])
{
    const recording_list *known = &self->known;
    string_list earlier = {0};
    for (size_t i = 0; i < known->entries.count; i++)
        string_list_add(&earlier, known->entries.items[i].path);
    self->needs_scan = true;
    dialog_list(self);
    size_t place = 0;
    while (place < known->entries.count &&
           string_list_has(&earlier, known->entries.items[place].path))
        place++;
    string_list_clear(&earlier);
    return place < known->entries.count &&
           text_copy(out, PATH_SIZE, known->entries.items[place].path);
}

/* A failure is one wherever it was seen, but a match holds only where nothing was skipped. */
static void judge_playback(dialog *self, const verdict *judged)
{
    entry *replayed = recordings_find(&self->known, self->game_path);
    if (!replayed)
        return;
    entry_examine(replayed, EXAMINED_ENDS);
    bool is_whole = false;
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++)
        is_whole |= comparisons_checked(&judged->compared, number) == replayed->iterations;
    if ((is_whole && judged->result == RESULT_MATCH) || verdict_status(judged) == RP_FAILED)
        dialog_keep_verdict(self, replayed->path, self->game_stamp, judged);
}

static void show_new_file(dialog *self, const char *path, bool went_well)
{
    if (!string_list_has(&self->known.dropped, path) && !recordings_find(&self->known, path))
        string_list_add(&self->known.dropped, path);
    dialog_reveal(self, path);
    entry *made = recordings_find(&self->known, path);
    if (!made || !went_well)
        return;
    entry_examine(made, EXAMINED_ENDS);
    dialog_report(self, false, "Recorded %" PRIu64 " iteration%s in %s", made->iterations,
                  text_plural(made->iterations), path_name(path));
}

/* The form still has the core that the recording was made with. */
static void remember_core(dialog *self, const entry *made)
{
    char typed[PATH_SIZE];
    char path[PATH_SIZE] = "";
    rp_error error;
    if (!made->readable || !made->game || !game_needs_core(made->game))
        return;
    path_from_typed(typed, self->modal.form[FORM_CORE].text);
    if (strchr(typed, '/'))
        os_absolute_path(path, typed);
    if (!core_path_store(made->head.conditions.core, path, &error))
        dialog_report(self, true, "%s", error.message);
}

static void conclude(dialog *self)
{
    verdict judged;
    char added[PATH_SIZE];
    char named[PATH_SIZE];
    verdict_of_task(&judged, &self->game_task);
    dialog_report_verdict(self, self->game_use == WINDOW_LIVE ? "" : self->game_path, &judged);
    const bool went_well = verdict_status(&judged) == RP_OK;
    const bool has_added = find_new_file(self, added);
    const bool has_named = find_named_file(self, named);
    if (has_named)
        show_new_file(self, named, went_well);
    else if (has_added)
        show_new_file(self, added, went_well);
    else if (self->game_use == WINDOW_PLAYBACK)
        judge_playback(self, &judged);
    const entry *made = has_named ? recordings_find(&self->known, named) : NULL;
    if (!made || self->game_use != WINDOW_LIVE)
        return;
    remember_core(self, made);
    if (went_well && made->head.own_loop && entry_is_playable(made))
        start_verifying(self, made);
}

/* The replay that ends `record` has no window, and may take long, so the dialog is back for it. */
static bool has_begun_to_verify(dialog *self)
{
    task *running = &self->game_task;
    return self->game_use == WINDOW_LIVE && os_is_file(self->game_path) &&
           (json_object_get(running->result, "verification") ||
            strstr(buffer_text(&running->complaints), REPLAY_PROGRESS));
}

static void verify_in_background(dialog *self)
{
    char path[PATH_SIZE];
    os_absolute_path(path, self->game_path);
    show_new_file(self, path, true);
    if (recordings_find(&self->known, path))
        adopt_verification(self, recordings_find(&self->known, path), &self->game_task);
}

bool playing_work(dialog *self, uint64_t longest_us)
{
    if (!self->in_game)
        return false;
    const bool is_running = task_step(&self->game_task, longest_us);
    if (has_begun_to_verify(self))
        verify_in_background(self);
    else if (is_running)
        return true;
    else
        conclude(self);
    self->in_game = false;
    task_clear(&self->game_task);
    return true;
}
