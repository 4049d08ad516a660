/* Starts a child, listens to its link, and judges how it ended. */
#include "runner/child.h"

#include "common/os/file.h"
#include "common/os/process.h"
#include "common/os/signals.h"
#include "common/state.h"
#include "common/units.h"
#include "recorder/link.h"
#include "vm/vm.h"

#include <inttypes.h>

enum { WATCH_PERIOD_MS = 50, READ_SIZE = 16384 };

typedef struct child {
    process_id id;
    int report[2];
    int progress_descriptor;
    link_progress *progress;
    buffer received;
    bool has_verdict;
    verdict *judged;
} child;

static int run_in_child(void *user)
{
    verdict judged;
    vm_run(user, &judged);
    return 0;
}

static bool start(child *self, const run_options *options, rp_error *error)
{
    self->progress_descriptor = os_shared_memory(sizeof *self->progress, error);
    if (self->progress_descriptor < 0 || !os_pipe(self->report, error))
        return false;
    self->progress = os_map(self->progress_descriptor, sizeof *self->progress);
    if (!self->progress)
        return error_no_memory(error);

    run_options linked = *options;
    linked.report_descriptor = (optional_number){true, (uint64_t)self->report[1]};
    linked.progress_descriptor = (optional_number){true, (uint64_t)self->progress_descriptor};
    self->id = os_fork(run_in_child, &linked, error);
    os_close(self->report[1]);
    return self->id > 0;
}

static void take_messages(child *self)
{
    cursor in = cursor_over(buffer_bytes(&self->received));
    uint8_t version, type;
    rp_bytes payload;
    while (link_take_message(&in, &version, &type, &payload)) {
        cursor table = cursor_over(payload);
        rp_error error;
        if (version == LINK_VERSION && (type == LINK_VERDICT || type == LINK_VERDICT_SO_FAR) &&
            state_decode(verdict_visit, self->judged, &table, NULL, &error))
            self->has_verdict = type == LINK_VERDICT;
    }
    memmove(self->received.data, in.next, in.left);
    self->received.size = in.left;
}

/* False once the child has closed its end. */
static bool receive(child *self)
{
    if (!buffer_reserve(&self->received, READ_SIZE))
        return false;
    const int64_t size =
        os_read(self->report[0], self->received.data + self->received.size, READ_SIZE);
    if (size <= 0)
        return false;
    self->received.size += (size_t)size;
    take_messages(self);
    return true;
}

/* Counts waits instead of reading a clock, so that time spent suspended is no timeout. */
static bool listen_until_end(child *self, uint64_t timeout_seconds)
{
    const uint64_t most_waits = timeout_seconds * (US_PER_SECOND / US_PER_MS) / WATCH_PERIOD_MS;
    uint64_t iterations = 0;
    for (uint64_t waits = 0; waits < most_waits;) {
        if (os_wait_readable(self->report[0], WATCH_PERIOD_MS)) {
            if (!receive(self))
                return true;
            continue;
        }
        if (os_interruption())
            os_signal(self->id, SIGTERM);
        waits = iterations == self->progress->iterations ? waits + 1 : 0;
        iterations = self->progress->iterations;
    }
    return false;
}

static void judge_end(child *self, process_end end)
{
    verdict *judged = self->judged;
    if (end.signal_number)
        verdict_note(judged, RESULT_CRASHED, "the engine crashed with %s in iteration %" PRIu64,
                     os_signal_name(end.signal_number), judged->iterations);
    else if (end.status != 0 || !self->has_verdict)
        verdict_note(judged, RESULT_CRASHED,
                     "the engine exited with status %d in iteration %" PRIu64, end.status,
                     judged->iterations);
}

void child_run(const run_options *options, uint64_t timeout_seconds, verdict *judged)
{
    child self = {.report = {-1, -1}, .judged = judged};
    rp_error error;
    *judged = (verdict){0};
    if (start(&self, options, &error)) {
        const bool ended = listen_until_end(&self, timeout_seconds);
        if (!ended)
            os_signal(self.id, SIGKILL);
        const process_end end = os_wait(self.id);
        judged->iterations = self.progress->iterations;
        if (ended)
            judge_end(&self, end);
        else
            verdict_note(judged, RESULT_TIMEOUT,
                         "the engine hung in iteration %" PRIu64 ": no progress for %" PRIu64 " s",
                         judged->iterations, timeout_seconds);
    } else {
        verdict_note_error(judged, &error);
    }
    os_close(self.report[0]);
    os_close(self.progress_descriptor);
    os_unmap(self.progress, sizeof *self.progress);
    buffer_clear(&self.received);
}
