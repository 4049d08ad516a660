/* Starts a child, listens to its link, and judges how it ended. */
#include "runner/process/child.h"

#include "common/os/file.h"
#include "common/os/scratch.h"
#include "common/os/signals.h"
#include "common/os/time.h"
#include "common/state.h"
#include "common/text.h"
#include "common/units.h"
#include "runner/process/launch.h"
#include "runner/process/preload.h"

#include <inttypes.h>

#define MAX_CAPTURED_SIZE (32 * KIB)
#define VERDICT_GRACE_US (2 * US_PER_SECOND) /* for a program to shut down by itself */
#define SAVING_GRACE_US (30 * US_PER_SECOND) /* for one that may be saving, once asked to stop */
#define STOP_GRACE_US (5 * US_PER_SECOND)    /* longer than a session takes to give up on a hang */

enum { STANDARD_ERROR = 2, CAUSE_SIZE = 80 };

static int run_in_child(void *user)
{
    launch(user);
    return 0;
}

static bool open_pipe(int *read_end, int *write_end, rp_error *error)
{
    int ends[2] = {-1, -1};
    const bool opened = os_pipe(ends, error);
    *read_end = ends[0];
    *write_end = ends[1];
    return opened;
}

static bool fork_linked(child *self, rp_error *error)
{
    int report = -1;
    int output = -1;
    if (open_pipe(&self->report, &report, error) &&
        (!self->work.captures_output || open_pipe(&self->output, &output, error))) {
        job linked = self->work;
        linked.options.scratch = *self->scratch ? self->scratch : NULL;
        linked.options.link.report_descriptor = (optional_number){true, (uint64_t)report};
        linked.options.link.progress_descriptor = (optional_number){true, (uint64_t)self->shared};
        const child_plan plan = {run_in_child, &linked, linked.options.disable_display,
                                 output >= 0 ? output : STANDARD_ERROR};
        self->id = os_fork(&plan, error);
    }
    os_close(report);
    os_close(output);
    return self->id > 0;
}

bool child_start(child *self, const job *work)
{
    *self = (child){.work = *work, .started_at_us = os_now_us(), .report = -1, .output = -1};
    if (!self->work.timeout_seconds)
        self->work.timeout_seconds = DEFAULT_TIMEOUT_SECONDS;

    rp_error error;
    self->shared = os_shared_memory(sizeof *self->progress, &error);
    if (self->shared >= 0 && !(self->progress = os_map(self->shared, sizeof *self->progress)))
        error_no_memory(&error);
    const bool started = self->progress &&
                         (!work->program || os_make_scratch_folder(self->scratch, NULL, &error)) &&
                         fork_linked(self, &error);
    if (!started)
        verdict_note_error(&self->judged, &error);
    return started;
}

static void drop_front(buffer *bytes, size_t size)
{
    if (size == 0)
        return;
    bytes->size -= size;
    memmove(bytes->data, bytes->data + size, bytes->size);
}

static void take_message(child *self, uint8_t type, rp_bytes payload)
{
    cursor table = cursor_over(payload);
    rp_error error;
    self->said_hello |= type != LINK_REFUSAL;
    if (type == LINK_REFUSAL) {
        if (payload.size == sizeof self->refusal && self->refusal.status == RP_OK)
            memcpy(&self->refusal, payload.data, payload.size - 1); /* the last NUL stays */
    } else if (type == LINK_VERDICT || type == LINK_VERDICT_SO_FAR) {
        self->judged = (verdict){0};
        self->has_verdict = state_decode(verdict_visit, &self->judged, &table, NULL, &error) &&
                            type == LINK_VERDICT;
    } else if (type != LINK_HELLO && self->work.on_message) {
        self->work.on_message(self->work.user, type, payload);
    }
}

static void drain(int *descriptor, buffer *out)
{
    if (*descriptor >= 0 && !os_drain(*descriptor, out)) {
        os_close(*descriptor);
        *descriptor = -1;
    }
}

static void receive(child *self)
{
    drain(&self->report, &self->received);
    cursor in = cursor_over(buffer_bytes(&self->received));
    uint8_t version, type;
    rp_bytes payload;
    while (link_take_message(&in, &version, &type, &payload)) {
        if (version == LINK_VERSION)
            take_message(self, type, payload);
    }
    drop_front(&self->received, self->received.size - in.left);

    /* The end is kept, because that is where a crash leaves its trace. */
    drain(&self->output, &self->captured);
    if (self->captured.size > MAX_CAPTURED_SIZE) {
        drop_front(&self->captured, self->captured.size - MAX_CAPTURED_SIZE);
        self->output_was_cut = true;
    }
}

static void note_progress(child *self, uint64_t elapsed_us)
{
    const uint64_t iterations = self->progress->iterations;
    const uint64_t heartbeats = self->progress->heartbeats;
    const bool advanced = iterations != self->iterations;
    self->idle_us = advanced || heartbeats != self->heartbeats ? 0 : self->idle_us + elapsed_us;
    self->iterations = iterations;
    self->heartbeats = heartbeats;
    if (advanced && self->work.on_progress)
        self->work.on_progress(self->work.user, iterations);
}

static void note_stall(child *self, uint64_t elapsed_us)
{
    process_activity seen;
    if (!os_activity(self->id, &seen))
        return;
    const uint64_t spent_us = seen.sleeping ? elapsed_us : seen.processor_us - self->processor_us;
    self->processor_us = seen.processor_us;
    self->stall_us = self->idle_us == 0 ? 0 : self->stall_us + spent_us;
    if (self->stall_us > self->longest_stall_us)
        self->longest_stall_us = self->stall_us;
}

static bool is_hanging(const child *self)
{
    return self->idle_us / US_PER_SECOND >= self->work.timeout_seconds ||
           (self->work.patience_us && self->stall_us >= self->work.patience_us);
}

/* A program's verdict is final: how it shuts down is not what a recording tests. */
static bool is_settled(const child *self)
{
    return self->work.program && self->has_verdict;
}

/* What a program writes as it shuts down is the user's, unless it is a replay's scratch copy. */
static bool may_be_saving(const child *self)
{
    const run_options *options = &self->work.options;
    return !options->replay || options->take_over || options->keep_home;
}

static uint64_t grace_us(const child *self)
{
    if (!is_settled(self))
        return STOP_GRACE_US;
    return may_be_saving(self) ? SAVING_GRACE_US : VERDICT_GRACE_US;
}

/* A launcher may end before its game does, and even before that has taken up the link. */
static bool has_ended(const child *self)
{
    process_id game;
    const bool may_yet_connect = !self->said_hello && self->report >= 0 && !self->asked_to_stop;
    return os_has_ended(self->id) &&
           (!self->work.program || self->was_killed ||
            (!may_yet_connect && !os_find_lock_holder(self->shared, &game)));
}

static void send_signal(child *self, int signal_number)
{
    process_id game;
    if (os_find_lock_holder(self->shared, &game) && game > 0 && game != self->id)
        os_signal(game, signal_number);
    os_signal(self->id, signal_number);
    self->was_killed |= signal_number == SIGKILL;
}

bool child_attend(child *self, uint64_t elapsed_us)
{
    const bool ended = has_ended(self);
    receive(self);
    note_progress(self, elapsed_us);
    if (ended)
        return false;

    if (self->work.patience_us && !self->has_verdict)
        note_stall(self, elapsed_us);
    if (self->asked_to_stop || (is_settled(self) && !may_be_saving(self)))
        self->ending_us += elapsed_us;
    else
        self->timed_out |= is_hanging(self);
    if (self->timed_out && self->work.records_hang)
        child_stop(self);
    else if (self->timed_out)
        send_signal(self, SIGKILL);
    if (self->ending_us >= grace_us(self))
        send_signal(self, SIGKILL);
    return true;
}

void child_stop(child *self)
{
    if (!self->asked_to_stop && self->id > 0)
        send_signal(self, SIGTERM);
    self->asked_to_stop = true;
}

static void judge_silence(child *self, process_end end)
{
    char cause[CAUSE_SIZE];
    if (self->refusal.status != RP_OK) {
        self->judged = (verdict){0};
        verdict_note_error(&self->judged, &self->refusal);
        return;
    }
    if (self->timed_out)
        text_format(cause, sizeof cause, "ran for %" PRIu64 " s", self->work.timeout_seconds);
    else
        text_format(cause, sizeof cause, "exited with status %d", end.status);
    self->judged.bad_usage = true;
    verdict_note(&self->judged, RESULT_ERROR,
                 "%s %s without connecting to Reprise: nothing was recorded or replayed",
                 self->work.program[0], cause);
    verdict_note(&self->judged, RESULT_ERROR, "%s",
                 *self->refusal.message ? self->refusal.message
                                        : preload_explain_silence(self->work.program[0]));
}

static void judge_crash(child *self, process_end end)
{
    char cause[CAUSE_SIZE];
    char where[CAUSE_SIZE + PLACE_SIZE] = "";
    if (end.signal_number)
        text_format(cause, sizeof cause, "crashed with %s", os_signal_name(end.signal_number));
    else
        text_format(cause, sizeof cause, "exited with status %d", end.status);
    if (*self->progress->crash_place)
        text_format(where, sizeof where, ", in %.*s", PLACE_SIZE, self->progress->crash_place);

    verdict *judged = &self->judged;
    text_format(judged->crash, sizeof judged->crash, "the engine %s%s", cause, where);
    verdict_note(judged, RESULT_CRASHED, "the engine %s in iteration %" PRIu64 "%s", cause,
                 self->iterations, where);
}

static void judge_end(child *self, process_end end)
{
    verdict *judged = &self->judged;
    if (is_settled(self) && end.status != 0 && !self->work.options.replay && !self->asked_to_stop &&
        verdict_status(judged) == RP_OK)
        verdict_note(judged, judged->result, "%s exited with status %d", self->work.program[0],
                     end.status); /* it may have failed to start */
    if (is_settled(self) || (self->has_verdict && !end.signal_number && end.status == 0))
        return;
    judged->iterations = self->iterations;
    if (judged->result == RESULT_MATCH || judged->result == RESULT_UNCHECKED)
        judged->message[0] = '\0';

    if (self->progress->has_hung && !self->timed_out && !self->work.options.replay)
        verdict_note(judged, RESULT_TIMEOUT, "the engine hung in iteration %" PRIu64,
                     self->iterations);
    else if (self->asked_to_stop && !self->timed_out)
        verdict_note(judged, RESULT_ERROR, "interrupted in iteration %" PRIu64, self->iterations);
    else if (self->work.program && !self->said_hello && (self->timed_out || !end.signal_number))
        judge_silence(self, end);
    else if (self->timed_out)
        verdict_note(judged, RESULT_TIMEOUT,
                     "the engine hung in iteration %" PRIu64 ": no progress for %" PRIu64 " s",
                     self->iterations, self->work.timeout_seconds);
    else
        judge_crash(self, end);
}

/* As a string of whole lines. */
static const char *captured_text(child *self)
{
    for (size_t i = 0; i < self->captured.size; i++) {
        if (self->captured.data[i] == '\0')
            self->captured.data[i] = '?';
    }
    const char *text = buffer_text(&self->captured);
    const char *line_end = self->output_was_cut ? strchr(text, '\n') : NULL;
    return line_end && line_end[1] ? line_end + 1 : text;
}

void child_finish(child *self)
{
    if (self->id > 0) {
        send_signal(self, SIGKILL);
        judge_end(self, os_wait(self->id));
    }
    if (*self->scratch)
        preload_finish(self->scratch, &self->work.options, &self->judged);
    os_close(self->report);
    os_close(self->output);
    os_close(self->shared);
    os_unmap(self->progress, sizeof *self->progress);
    self->judged.wall_us = os_now_us() - self->started_at_us;
    self->judged.longest_stall_us = self->longest_stall_us;
    if (self->work.output && self->captured.size > 0)
        text_assign(self->work.output, captured_text(self));
    job_end(&self->work, &self->judged);
    buffer_clear(&self->received);
    buffer_clear(&self->captured);
}
