/* reprise update: stores this build's checks in recordings, unless that hides a regression. */
#include "cli/output.h"
#include "common/os/process.h"
#include "common/text.h"
#include "runner/report/json.h"
#include "runner/suite/suite.h"
#include "runner/suite/update.h"

static void print_update(const update *self, json_t *array)
{
    const char *path = self->replay.options.replay;
    const char *outcome = update_outcome_name(self->outcome);
    if (array) {
        json_t *object = report_json(path, &self->judged);
        json_object_set_new(object, "update", json_string(outcome));
        json_object_set_new(object, "message", text_to_json(self->reason));
        json_array_append_new(array, object);
    } else if (self->judged.result == RESULT_ERROR) {
        print_line(stderr, "%s", self->reason);
    } else {
        print_line(stdout, "%s: %s: %s", path, outcome, self->reason);
    }
}

static rp_status update_files(const request *asked, const selection *files)
{
    json_t *array = asked->json ? json_array() : NULL;
    rp_status status = RP_OK;
    os_defer_interruptions();
    for (size_t i = 0; i < files->count && !os_interruption(); i++) {
        update self = {request_headless_job(asked, files->items[i].path), asked->accept_gameplay,
                       .may_upgrade = asked->upgrade};
        update_prepare(&self);
        update_commit(&self);
        status = graver_status(status, self.status);
        print_update(&self, array);
        update_clear(&self);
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
             "allow-write json accept-gameplay upgrade exact allow-shift ignore dry-run "
             "report against ",
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .takes_program = true,
    .run = update_all,
};
