/* reprise update: stores this build's checks in recordings, unless that hides a regression. */
#include "cli/output.h"
#include "common/os/file.h"
#include "common/os/process.h"
#include "common/text.h"
#include "recorder/summary.h"
#include "runner/report/json.h"
#include "runner/suite/suite.h"

#include <inttypes.h>

enum {
    GAMEPLAY_CHANNELS =
        CHANNEL_BIT(CHANNEL_STATE) | CHANNEL_BIT(CHANNEL_RANDOM) | CHANNEL_BIT(CHANNEL_DELAY)
};

typedef struct update {
    const request *asked;
    const char *path;
    summary before, after;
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

/* Empty where the new file would check nothing that the old one does not. */
static void list_changes(const update *self, char *out, size_t capacity)
{
    out[0] = '\0';
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++) {
        const channel_differences *track = &self->judged.differing.of[number];
        if (track->span_count > 0)
            text_append(out, capacity, "; %s changed in %" PRIu64 " iteration%s, from %" PRIu64,
                        channel_name(number), track->iterations, text_plural(track->iterations),
                        track->spans[0].first);
    }
    if (self->judged.data_changed)
        text_append(out, capacity, "; the game data changed");
    if (self->before.end == END_FAULT)
        text_append(out, capacity, "; the fault is gone, and its iteration is checked now");
    else if (*out &&
             self->after.counted.checked_iterations > self->before.counted.checked_iterations)
        text_append(out, capacity, "; %" PRIu64 " more iterations are checked",
                    self->after.counted.checked_iterations -
                        self->before.counted.checked_iterations);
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
    return NULL;
}

/* A divergence outweighs an error in a verdict, so only the new file shows that all went well. */
static rp_status judge_draft(update *self, output_file *file)
{
    rp_error error;
    if (objection(self))
        return graver_status(refuse(self, objection(self)), RP_BAD_FILE);
    if (!summary_of_file(&self->after, file->temporary, &error) ||
        self->after.iterations != self->before.iterations || self->after.end == END_FAULT)
        return graver_status(refuse(self, "; the new recording is not whole"), RP_BAD_FILE);

    char changes[VERDICT_MESSAGE_SIZE];
    list_changes(self, changes, sizeof changes);
    if (!*changes)
        return settle(self, "unchanged", self->judged.message);
    return output_commit(file, &error) ? settle(self, "updated", changes + strlen("; "))
                                       : refuse_for(self, &error);
}

static rp_status replay_into_draft(update *self)
{
    output_file file;
    rp_error error;
    if (!output_open(&file, self->path, &error))
        return refuse_for(self, &error);
    job work = request_headless_job(self->asked, self->path);
    work.options.record = self->path;
    work.options.sink.descriptor = (optional_number){true, (uint64_t)file.descriptor};

    /* Always due, so that the old file's spacing alone decides. */
    work.options.sink.screenshot_period_ms = work.options.sink.keyframe_period_ms =
        (optional_number){true, 1};
    work.options.sink.keep_spacing = true;

    pool_run_one(&work, &self->judged);
    const rp_status status = judge_draft(self, &file);
    output_discard(&file);
    return status;
}

static rp_status update_file(update *self)
{
    const summary *before = &self->before;
    rp_error error;
    if (!summary_of_file(&self->before, self->path, &error))
        return refuse_for(self, &error);
    const bool is_only_a_fault = before->end == END_FAULT && before->iterations == 1;
    if (!before->is_script && (before->counted.checked_iterations > 0 || is_only_a_fault))
        return replay_into_draft(self);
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
        summary_clear(&self.after);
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
               "A failed expect, a crash or another end is refused, and the file is left alone.",
    .flags = "game core plugin home set random-seed disable-display allow-changed-data timeout "
             "allow-write json accept-gameplay ",
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .takes_program = true,
    .run = update_all,
};
