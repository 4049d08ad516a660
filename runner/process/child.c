/* Starts a child, listens to its link, and cleans up after it. */
#include "runner/process/child.h"

#include "backends/preload/handover.h"
#include "common/os/scratch.h"
#include "common/os/time.h"
#include "common/os/watchdog.h"
#include "common/state.h"
#include "common/text.h"
#include "common/units.h"
#include "recorder/session/sink.h"
#include "recorder/summary.h"
#include "runner/files/conclude.h"
#include "runner/files/tool_files.h"
#include "runner/process/ending.h"
#include "runner/process/launch.h"
#include "runner/process/preload.h"
#include "runner/process/restart.h"
#include "runner/watch/answer.h"

#include <signal.h>

#define MAX_CAPTURED_SIZE (32 * KIB)
#define VERDICT_GRACE_US (2 * US_PER_SECOND) /* for a program to shut down by itself */
#define SAVING_GRACE_US (30 * US_PER_SECOND) /* for one that may be saving, once asked to stop */
#define STOP_GRACE_US (5 * US_PER_SECOND)    /* longer than a session takes to give up on a hang */

enum { STANDARD_ERROR = 2 };

static bool wants_x_server(const child *self)
{
    return self->work.options.granted.value & NEED_X_SERVER;
}

static int run_in_child(void *user)
{
    child *self = user;
    if (wants_x_server(self))
        x_server_enter(&self->display);
    launch(&self->work);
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
        run_options *options = &self->work.options;
        self->progress->answer_start = sizeof *self->progress;
        options->scratch = *self->scratch ? self->scratch : NULL;
        options->link.report_descriptor = (optional_number){true, (uint64_t)report};
        options->link.progress_descriptor = (optional_number){true, (uint64_t)self->shared};
        self->progress->stack.is_wanted = !self->work.skips_backtrace;
        const child_plan plan = {run_in_child, self, options->disable_display,
                                 output >= 0 ? output : STANDARD_ERROR};
        self->id = os_fork(&plan, error);
    }
    os_close(report);
    os_close(output);
    return self->id > 0;
}

/* A confined program could not make the file. */
static bool open_recording(child *self, rp_error *error)
{
    run_options *options = &self->work.options;
    if (!self->work.program || !options->replay || !options->record ||
        options->sink.descriptor.given)
        return true;
    if (!sink_open_output(&self->recorded, options, error))
        return false;
    options->sink.descriptor = (optional_number){true, (uint64_t)self->recorded.descriptor};
    self->owns_recording = true;
    return true;
}

static bool is_recorded_whole(const child *self)
{
    summary found;
    rp_error error;
    const bool is_whole =
        summary_of_file(&found, self->recorded.temporary, &error) && found.end != END_FAULT;
    summary_clear(&found);
    return is_whole;
}

/* It gets its name when the child would have given it one. */
static void name_recording(child *self, bool has_ended)
{
    rp_error error;
    if (*self->recorded.temporary &&
        (self->progress->is_live || (has_ended && is_recorded_whole(self))) &&
        !output_publish(&self->recorded, self->work.options.record, &error) && has_ended)
        verdict_note_error(&self->judged, &error);
}

/* Once the recording has its name, if it is to get one here. */
static void conclude_files(child *self)
{
    run_options options = self->work.options;
    options.sink.descriptor.given &= !self->owns_recording;
    const bool has_recorded =
        options.record &&
        (options.sink.descriptor.given || ((self->owns_recording || self->progress->is_live) &&
                                           os_file_stamp(options.record) != self->earlier_stamp));
    files_conclude(self->scratch, &options, self->work.program[0], has_recorded, &self->judged);
}

/* The child itself dies with this process, but not what it has started. */
static void clean_up_after_kill(void *user)
{
    child *self = user;
    char assignment[sizeof SCRATCH_OPTION "=" + PATH_SIZE];
    text_format(assignment, sizeof assignment, SCRATCH_OPTION "=%s", self->scratch);
    if (self->work.options.disable_display)
        os_signal_group(self->id, SIGKILL);
    os_kill_started_with(assignment);
    self->recorded.descriptor = -1;
    output_discard(&self->recorded);
    if (!self->work.options.replay)
        conclude_files(self);
    preload_finish(self->scratch, &self->work.options, &self->judged);
}

/* Without its X server the game is tried all the same, since it may only have looked for one. */
static bool prepare_program(child *self, rp_error *error)
{
    options_grant(&self->work.options, 0);
    if (self->work.options.record)
        self->earlier_stamp = os_file_stamp(self->work.options.record);
    if (!os_make_scratch_folder(self->scratch, NULL, error))
        return false;
    if (wants_x_server(self))
        x_server_start(&self->display, self->scratch, &self->display_trouble);
    return true;
}

bool child_start(child *self, const job *work)
{
    *self = (child){.work = *work,
                    .started_at_us = os_now_us(),
                    .report = -1,
                    .output = -1,
                    .recorded.descriptor = -1};
    self->work.counter_lock = work->program ? tool_files_open_lock() : -1;
    if (!self->work.timeout_seconds)
        self->work.timeout_seconds = DEFAULT_TIMEOUT_SECONDS;

    rp_error error;
    self->shared = os_shared_memory(sizeof *self->progress, &error);
    if (self->shared >= 0 && !(self->progress = os_map(self->shared, sizeof *self->progress)))
        error_no_memory(&error);
    const bool started = self->progress && (!work->program || prepare_program(self, &error)) &&
                         open_recording(self, &error) && fork_linked(self, &error);
    if (started && *self->scratch)
        self->watchdog = os_start_watchdog(clean_up_after_kill, self);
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
    } else if (type == LINK_WATCH_QUESTION) {
        watch_answer(payload, self->progress, self->shared);
    } else if (type != LINK_HELLO && self->work.on_message) {
        self->work.on_message(self->work.user, type, payload);
    }
}

static void receive(child *self)
{
    os_drain_until_closed(&self->report, &self->received);
    cursor in = cursor_over(buffer_bytes(&self->received));
    uint8_t version, type;
    rp_bytes payload;
    while (link_take_message(&in, &version, &type, &payload)) {
        if (version == LINK_VERSION)
            take_message(self, type, payload);
    }
    drop_front(&self->received, self->received.size - in.left);

    /* The end is kept, because that is where a crash leaves its trace. */
    os_drain_until_closed(&self->output, &self->captured);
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

/* What a program writes as it shuts down is the user's, unless it is a replay's scratch copy. */
static bool may_be_saving(const child *self)
{
    const run_options *options = &self->work.options;
    return !options->replay || options->take_over || options->keep_home;
}

static uint64_t grace_us(const child *self)
{
    if (!child_is_settled(self))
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
    name_recording(self, false);
    if (ended || restart_is_asked_for(self))
        return false;

    if (self->work.patience_us && !self->has_verdict)
        note_stall(self, elapsed_us);
    if (self->asked_to_stop || (child_is_settled(self) && !may_be_saving(self)))
        self->ending_us += elapsed_us;
    else
        self->timed_out |= is_hanging(self);
    if (self->timed_out && self->work.records_hang)
        child_stop(self);
    else if (self->timed_out)
        ending_note_hang(self);
    if ((self->timed_out && !self->work.records_hang) || self->ending_us >= grace_us(self))
        send_signal(self, SIGKILL);
    return true;
}

void child_stop(child *self)
{
    if (!self->asked_to_stop && self->id > 0)
        send_signal(self, SIGTERM);
    self->asked_to_stop = true;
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

static void release(child *self)
{
    x_server_stop(&self->display);
    output_discard(&self->recorded);
    if (*self->scratch)
        preload_finish(self->scratch, &self->work.options, &self->judged);
    tool_files_close_lock(self->work.counter_lock);
    os_stop_watchdog(self->watchdog);
    os_close(self->report);
    os_close(self->output);
    os_close(self->shared);
    os_unmap(self->progress, sizeof *self->progress);
}

static void report(child *self)
{
    self->judged.wall_us = os_now_us() - self->started_at_us;
    self->judged.longest_stall_us = self->longest_stall_us;
    self->judged.granted = (uint32_t)self->work.options.granted.value;
    if (self->work.output && self->captured.size > 0)
        text_assign(self->work.output, captured_text(self));
    job_end(&self->work, &self->judged);
}

static void conclude(child *self)
{
    const uint32_t told = warnings_count(&self->judged.warnings);
    if (*self->scratch)
        conclude_files(self);
    ending_tell_warnings(self, told);
}

bool child_finish(child *self, job *next)
{
    if (self->id > 0) {
        send_signal(self, SIGKILL);
        ending_judge(self, os_wait(self->id));
    }
    const bool starts_again = restart_plan(self, next);
    if (starts_again)
        self->work.options.keep_home = NULL;
    else
        name_recording(self, true);
    if (!starts_again && self->id > 0)
        conclude(self);
    release(self);
    if (!starts_again)
        report(self);
    else if (self->work.on_restart)
        self->work.on_restart(self->work.user);
    buffer_clear(&self->received);
    buffer_clear(&self->captured);
    return starts_again;
}
