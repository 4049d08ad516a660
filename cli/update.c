/* reprise update: stores this build's checks in recordings, unless that hides a regression. */
#include "cli/output.h"
#include "common/os/process.h"
#include "common/text.h"
#include "runner/report/json.h"
#include "runner/suite/rewrite.h"
#include "runner/suite/suite.h"

#include <inttypes.h>

enum {
    GAMEPLAY_CHANNELS =
        CHANNEL_BIT(CHANNEL_STATE) | CHANNEL_BIT(CHANNEL_RANDOM) | CHANNEL_BIT(CHANNEL_DELAY)
};

typedef struct update {
    const request *asked;
    const char *path;
    summary before;
    bool upgrades; /* the file, which has older rules */
    bool has_rules;
    verdict judged;
    const char *outcome; /* "updated", "unchanged", "skipped" or "refused" */
    char reason[2 * VERDICT_MESSAGE_SIZE];
} update;

static rp_status settle(update *self, const char *outcome, const char *reason)
{
    self->outcome = outcome;
    text_copy(self->reason, sizeof self->reason, reason);
    return RP_OK;
}

static rp_status refuse(update *self, const char *advice)
{
    char message[VERDICT_MESSAGE_SIZE];
    settle(self, "refused", verdict_text(&self->judged, message));
    text_append(self->reason, sizeof self->reason, "%s", advice);
    return verdict_status(&self->judged);
}

static rp_status refuse_for(update *self, const rp_error *error)
{
    self->judged = (verdict){0};
    verdict_note_error(&self->judged, error);
    return refuse(self, "");
}

static void list_screen_changes(const update *self, const summary *after, char *out,
                                size_t capacity)
{
    const screen_findings *screen = &self->judged.screen;
    const bool is_same = !(self->judged.differing.channels & CHANNEL_BIT(CHANNEL_SCREEN));
    if (self->upgrades)
        text_append(out, capacity, "; it follows today's rules now");
    if (is_same && screen->has_other_libraries)
        text_append(out, capacity, "; the pixels are now those of this machine's libraries");
    else if (is_same && screen->calls_differ)
        text_append(out, capacity, "; the drawing calls changed, but not the pixels");
    if (screen->is_drawn_by_library &&
        after->counted.pixel_checks > self->before.counted.pixel_checks)
        text_append(out, capacity, "; pixel checks were added");
    else if (self->has_rules &&
             after->counted.pictures_on_card < self->before.counted.pictures_on_card)
        text_append(out, capacity, "; checks of the drawing calls were added");
}

/* Empty where the new file would check nothing that the old one does not. */
static void list_changes(const update *self, const summary *after, char *out, size_t capacity)
{
    out[0] = '\0';
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++) {
        const channel_differences *track = &self->judged.differing.of[number];
        if (track->span_count > 0)
            text_append(out, capacity, "; %s changed in %" PRIu64 " iteration%s, from %" PRIu64,
                        channel_name(number), track->iterations, text_plural(track->iterations),
                        track->spans[0].first);
    }
    list_screen_changes(self, after, out, capacity);
    if (self->judged.data_changed)
        text_append(out, capacity, "; the game data changed");
    if (self->before.end == END_FAULT)
        text_append(out, capacity, "; the fault is gone, and its iteration is checked now");
    else if (*out && after->counted.checked_iterations > self->before.counted.checked_iterations)
        text_append(out, capacity, "; %" PRIu64 " more iterations are checked",
                    after->counted.checked_iterations - self->before.counted.checked_iterations);
}

/* Why the run must not be accepted, as the end of a sentence; or NULL. */
static const char *objection(const update *self)
{
    const verdict *judged = &self->judged;
    if (judged->result != RESULT_DIVERGED && verdict_status(judged) != RP_OK)
        return "";
    if (judged->expect_failed || judged->end_differs || os_interruption())
        return "; an update needs every expect to hold, and the same end";
    if ((judged->differing.channels & GAMEPLAY_CHANNELS) && !self->asked->accept_gameplay)
        return "; the gameplay has changed (state, random or delay): --accept-gameplay accepts "
               "that";
    if (self->upgrades && judged->differing.channels && !self->asked->accept_gameplay)
        return "; the game plays differently: --accept-gameplay accepts that";
    return NULL;
}

/* A divergence outweighs an error in a verdict, so only the new file shows that all went well. */
static rp_status judge_draft(update *self, rewrite *draft)
{
    rp_error error;
    if (objection(self))
        return graver_status(refuse(self, objection(self)), RP_BAD_FILE);
    if (!draft->is_whole)
        return graver_status(refuse(self, "; the new recording is not whole"), RP_BAD_FILE);

    char changes[VERDICT_MESSAGE_SIZE];
    list_changes(self, &draft->made, changes, sizeof changes);
    if (!*changes)
        return settle(self, "unchanged", self->judged.message);
    return output_commit(&draft->file, &error) ? settle(self, "updated", changes + strlen("; "))
                                               : refuse_for(self, &error);
}

/* What a renderer or OpenGL has drawn gets its screenshots along with its pixel checks. */
static rp_status replay_into_draft(update *self)
{
    const tally *counted = &self->before.counted;
    job work = request_headless_job(self->asked, self->path);
    work.options.upgrades = self->upgrades;
    work.options.sink.adds_screenshots = (self->has_rules || self->upgrades) &&
                                         counted->screenshots == 0 && counted->pixel_checks == 0;

    rewrite draft;
    rewrite_run(&draft, &work, &self->before);
    self->judged = draft.judged;
    if (self->upgrades && verdict_status(&self->judged) != RP_OK)
        verdict_note(&self->judged, self->judged.result, "that is under today's rules");
    const rp_status status = judge_draft(self, &draft);
    rewrite_clear(&draft);
    return status;
}

/* The screen is checked in another way afterwards, so this is the last time that it is compared. */
static rp_status upgrade(update *self)
{
    const job work = request_headless_job(self->asked, self->path);
    pool_run_one(&work, &self->judged);
    if (verdict_status(&self->judged) != RP_OK)
        return refuse(self, "; --upgrade needs a file that matches");
    return replay_into_draft(self);
}

static bool read_file(update *self, rp_error *error)
{
    recording opened;
    if (!recording_open(&opened, self->path, error))
        return false;
    const header *head = &opened.header;
    self->has_rules = header_has_rules(head);
    self->upgrades =
        self->asked->upgrade && head->own_loop && rules_are_outdated(head->conditions.rules);
    const bool is_whole = summary_read_whole(&self->before, &opened, error);
    recording_close(&opened);
    return is_whole;
}

static rp_status update_file(update *self)
{
    const summary *before = &self->before;
    rp_error error;
    if (!read_file(self, &error))
        return refuse_for(self, &error);
    const bool is_only_a_fault = before->end == END_FAULT && before->iterations == 1;
    if (!before->is_script && (before->counted.checked_iterations > 0 || is_only_a_fault))
        return self->upgrades ? upgrade(self) : replay_into_draft(self);
    self->judged.result = RESULT_UNCHECKED;
    return settle(self, "skipped",
                  before->is_script ? "a script stores no checks, so there is nothing to update"
                                    : "it stores no checks; `reprise build` would add them");
}

static void print_update(const update *self, json_t *array)
{
    if (array) {
        json_t *object = report_json(self->path, &self->judged);
        json_object_set_new(object, "update", json_string(self->outcome));
        json_object_set_new(object, "message", text_to_json(self->reason));
        json_array_append_new(array, object);
    } else if (self->judged.result == RESULT_ERROR) {
        print_line(stderr, "%s", self->reason);
    } else {
        print_line(stdout, "%s: %s: %s", self->path, self->outcome, self->reason);
    }
}

static rp_status update_files(const request *asked, const selection *files)
{
    json_t *array = asked->json ? json_array() : NULL;
    rp_status status = RP_OK;
    os_defer_interruptions();
    for (size_t i = 0; i < files->count && !os_interruption(); i++) {
        update self = {asked, .path = files->items[i].path};
        status = graver_status(status, update_file(&self));
        print_update(&self, array);
        summary_clear(&self.before);
    }
    os_end_interruptions();
    return asked->json ? graver_status(status, print_json(array)) : status;
}

static rp_status update_all(const request *asked)
{
    selection files = {0};
    rp_error error;
    const rp_status status =
        request_files(asked, &files, &error) ? update_files(asked, &files) : print_error(&error);
    selection_clear(&files);
    return status;
}

const command update_command = {
    .name = "update",
    .operands = "FILE...",
    .summary = "accept this build's picture and sound",
    .details = "Replays recordings, or folders of them, and stores this build's checks in those\n"
               "that have changed. A change in state, random or delay needs --accept-gameplay.\n"
               "A failed expect, a crash or another end is refused, and the file is left alone.\n"
               "Pixel checks are added where a file lacks them.",
    .flags = "game core plugin home set random-seed disable-display allow-changed-data timeout "
             "allow-write json accept-gameplay upgrade exact ",
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .takes_program = true,
    .run = update_all,
};
