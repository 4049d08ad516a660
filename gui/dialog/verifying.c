/* Keeps the queue of verifications, and runs as many at a time as there are cores. */
#include "gui/dialog/verifying.h"

#include "common/os/file.h"
#include "gui/dialog/results.h"

#include <stdlib.h>

const verification *verification_for(const dialog *self, const entry *verified)
{
    const verification_queue *queue = &self->verifications;
    for (size_t i = 0; i < queue->pending.count; i++) {
        if (strcmp(queue->pending.items[i].path, verified->path) == 0)
            return &queue->pending.items[i];
    }
    return NULL;
}

static void verification_clear(verification *self)
{
    task_clear(&self->replay);
    command_line_clear(&self->line);
    free(self->path);
}

/* NULL where memory ran out. */
static verification *add_verification(verification_queue *queue, const entry *verified)
{
    const verification added = {strdup(verified->path), verified->stamp,
                                .weight = verified->iterations + 1};
    if (!added.path || !LIST_ADD(&queue->pending, added)) {
        free(added.path);
        return NULL;
    }
    queue->whole_weight += added.weight;
    return &queue->pending.items[queue->pending.count - 1];
}

void start_verifying(dialog *self, const entry *verified)
{
    if (!entry_is_playable(verified) || verification_for(self, verified))
        return;
    verification *added = add_verification(&self->verifications, verified);
    if (added)
        added->line = replay_line(verified, "test");
}

void adopt_verification(dialog *self, const entry *recorded, task *recording)
{
    verification *added = add_verification(&self->verifications, recorded);
    if (!added)
        return;
    added->has_started = added->ends_recording = true;
    added->replay = *recording;
    *recording = (task){0};
}

void verify_all(dialog *self)
{
    for (size_t i = 0; i < self->listed.count; i++) {
        entry_examine(self->listed.items[i].entry, EXAMINED_ENDS);
        start_verifying(self, self->listed.items[i].entry);
    }
    if (self->verifications.pending.count == 0)
        dialog_report(self, true, "None of these recordings can be replayed.");
}

static void clear_queue(verification_queue *queue)
{
    for (size_t i = 0; i < queue->pending.count; i++)
        verification_clear(&queue->pending.items[i]);
    free(queue->pending.items);
    *queue = (verification_queue){0};
}

void cancel_verifying(dialog *self)
{
    verification_queue *queue = &self->verifications;
    dialog_report(self, queue->failed > 0, "Cancelled: %zu passed, %zu failed, %zu not verified",
                  queue->passed, queue->failed, queue->pending.count);
    clear_queue(queue);
}

static void conclude(dialog *self, size_t index)
{
    verification_queue *queue = &self->verifications;
    verification *ended = &queue->pending.items[index];
    verdict judged;
    verdict_of_task(&judged, &ended->replay);
    if (ended->ends_recording) {
        ended->stamp = os_file_stamp(ended->path);
        self->needs_scan = true;
    }
    if (os_exists(ended->path)) {
        dialog_report_verdict(self, ended->path, &judged);
        dialog_keep_verdict(self, ended->path, ended->stamp, &judged);
    }
    ++*(verdict_status(&judged) == RP_OK ? &queue->passed : &queue->failed);
    queue->finished_weight += ended->weight;
    verification_clear(ended);
    memmove(ended, ended + 1, (--queue->pending.count - index) * sizeof *ended);
}

bool verifying_work(dialog *self)
{
    verification_queue *queue = &self->verifications;
    if (queue->pending.count == 0)
        return false;
    const size_t width = os_core_count();
    for (size_t i = 0; i < queue->pending.count;) {
        verification *next = &queue->pending.items[i];
        if (!next->has_started && i < width) {
            task_start(&next->replay, self->reprise, &next->line);
            next->has_started = true;
        }
        if (!next->has_started || task_step(&next->replay, 0))
            i++;
        else
            conclude(self, i);
    }
    if (queue->pending.count > 0)
        return true;
    if (queue->passed + queue->failed > 1)
        dialog_report(self, queue->failed > 0, "Verified %zu recordings: %zu passed, %zu failed",
                      queue->passed + queue->failed, queue->passed, queue->failed);
    clear_queue(queue);
    return true;
}
