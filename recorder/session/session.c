/* Opens and closes a session, and brings it to an end however the game ends. */
#include "recorder/session/session.h"

#include "common/iteration.h"
#include "common/os/scratch.h"
#include "common/os/signals.h"
#include "common/text.h"
#include "recorder/session/start.h"

#include <inttypes.h>
#include <stdlib.h>

void session_warn_on_terminal(void *user, const char *message)
{
    (void)user;
    fputs("reprise: ", stderr);
    text_print(stderr, message);
    fputc('\n', stderr);
}

bool session_fault(session *self)
{
    if (self->sink && !sink_end_in_fault(self->sink))
        return false;
    self->faulted = !self->finished;
    self->system.over = true;
    if (self->plan.scratch_folder)
        os_remove_scratch_folder(self->plan.scratch_folder);
    return true;
}

/* Runs in a signal handler. */
static bool on_fault(void *context, int signal_number)
{
    session *self = context;
    if (!session_fault(self))
        return false;

    char place[PLACE_SIZE] = "";
    link_progress *shared = self->plan.link->progress;
    if (signal_number != FAULT_HANG)
        os_fault_place(place);
    if (shared && !*shared->crash_place)
        memcpy(shared->crash_place, place, sizeof place);
    if (shared)
        shared->has_hung = signal_number == FAULT_HANG;
    if (link_is_open(self->plan.link))
        return true; /* the parent reports it */

    char message[VERDICT_MESSAGE_SIZE];
    if (signal_number == FAULT_HANG)
        text_format(message, sizeof message, "the engine hung");
    else
        text_format(message, sizeof message, "the engine crashed with %s",
                    os_signal_name(signal_number));
    text_append(message, sizeof message, " in iteration %" PRIu64, self->verdict.iterations);
    if (*place)
        text_append(message, sizeof message, ", in %s", place);
    if (self->sink && !self->system.replaying)
        text_append(message, sizeof message, "; the recording is in %s",
                    self->plan.options->record);
    system_warn(&self->system, message);
    return true;
}

static void watch_signals(session *self)
{
    const bool reports_itself = !self->plan.own_loop && !link_is_open(self->plan.link);
    os_watch_signals(&(signal_watch){
        .interrupted = &self->interrupted,
        .resumed = &self->system.clock.was_suspended,
        .fault = on_fault,
        .context = self,
        .hears_sanitizers = link_is_open(self->plan.link),
        .fault_status = reports_itself ? RP_FAILED : 0,
    });
}

static bool open_source(session *self, rp_error *error)
{
    const recording *replayed = self->plan.replayed;
    self->playback = playback_open(replayed, self->header.channels, &self->system, &self->sampler,
                                   &self->verdict);
    if (!self->playback)
        return error_no_memory(error);

    const source *from = &self->playback->source;
    if (from->exhausted && from->error.status != RP_OK) {
        *error = from->error;
        return false;
    }
    if (from->exhausted)
        return error_set(error, RP_BAD_FILE, "%s: it has no iterations", replayed->medium.path);

    self->system.replaying = true;
    self->system.files.sealed = true;
    start_compare_circumstances(&replayed->header, &self->header, self->verdict.circumstances,
                                sizeof self->verdict.circumstances);
    return true;
}

static bool attach_observers(session *self)
{
    const session_plan *plan = &self->plan;
    observation seen = {NULL, 0, &self->system, &self->sampler, plan->replayed, plan->link};
    bool attached = true;
    for (size_t i = 0; attached && i < MAX_OBSERVERS; i++) {
        seen.argument = plan->options->observers[i].value;
        if (plan->options->observers[i].given)
            attached = observers_add(&self->observers, observer_table[i], seen);
    }
    return attached;
}

static bool open_parts(session *self, rp_error *error)
{
    const session_plan *plan = &self->plan;
    const run_options *options = plan->options;
    if (!start_header(&self->header, plan, error))
        return false;
    system_init(&self->system, &plan->setup, &self->header.conditions, &session_tap, self);
    self->system.settings_asked = self->settings_asked;
    self->system.unrecorded = !plan->replayed && !options->record;
    self->system.files.allow_changed_data = options->allow_changed_data;
    if (options->core)
        self->system.core = options->core;
    if (plan->setup.handle_signals)
        watch_signals(self);

    if (!sampler_init(&self->sampler) || !attach_observers(self))
        return error_no_memory(error);
    if (plan->replayed && !open_source(self, error))
        return false;
    if (options->record)
        self->sink = sink_open(options, plan->replayed ? &plan->replayed->medium : NULL,
                               &self->header, &self->system, &self->sampler, error);
    return !options->record || self->sink;
}

session *session_open(const session_plan *plan, rp_error *error)
{
    session *self = calloc(1, sizeof *self);
    if (!self) {
        error_no_memory(error);
        return NULL;
    }
    self->plan = *plan;
    if (!open_parts(self, error)) {
        session_close(self, NULL);
        return NULL;
    }
    self->speed_percent = plan->options->fast ? SPEED_UNLIMITED : SPEED_REAL_TIME;
    session_update_speed(self);
    link_send_verdict(plan->link, LINK_VERDICT_SO_FAR, &self->verdict);
    OBSERVERS_CALL(&self->observers, start, seen);
    system_begin_iteration(&self->system);
    return self;
}

void session_update_speed(session *self)
{
    clock_set_speed(&self->system.clock,
                    session_is_seeking(self) ? SPEED_UNLIMITED : self->speed_percent);
}

/* A later build of the game may read what this one has passed over. */
static void keep_unread_files(session *self)
{
    embedded_file file;
    while (file_finder_take_unread(&self->playback->files, self->plan.replayed, &file))
        sink_add_file(self->sink, &file);
}

/* A recording is kept unless the run failed to start, or a take-over never came about. */
static void end_recording(session *self, end_kind kind)
{
    if ((kind == END_FAULT && self->verdict.iterations == 0) ||
        (self->plan.options->take_over && self->system.replaying))
        return;
    if (self->system.replaying)
        keep_unread_files(self);
    if (kind == END_FAULT)
        sink_end_in_fault(self->sink);
    else
        sink_end(self->sink, kind);
}

static void note_failure(session *self)
{
    /* In a replay, a bad setting or a missing game is the file's matter. */
    rp_error error = self->system.error;
    if (self->plan.replayed && error.status == RP_BAD_USAGE)
        error.status = RP_BAD_FILE;
    verdict_note_error(&self->verdict, &error);
}

/* A recording's own are left out: they hold all of the player's settings file. */
static void warn_of_unasked_settings(const session *self)
{
    const recording *replayed = self->plan.replayed;
    settings_warn_of_unasked(&self->system, &self->plan.options->settings, NULL);
    if (replayed && replayed->is_script)
        settings_warn_of_unasked(&self->system, &replayed->header.conditions.settings,
                                 replayed->medium.path);
}

static void close_sink(session *self)
{
    sink *closing = self->sink;
    rp_error error;
    self->sink = NULL; /* out of a signal handler's sight */
    if (closing && !sink_close(closing, &error))
        verdict_note_error(&self->verdict, &error);
}

/* A program may never get to close the run, so its file is whole before its verdict goes out. */
static void settle_program(session *self)
{
    close_sink(self);
    link_send_verdict(self->plan.link, LINK_VERDICT, &self->verdict);
}

void session_conclude(session *self, end_kind kind)
{
    self->finished = true;
    self->system.over = true;
    if (self->system.error.status != RP_OK)
        note_failure(self);
    else
        warn_of_unasked_settings(self);
    if (self->sink)
        end_recording(self, kind);
    if (self->system.replaying && self->interrupted)
        verdict_note(&self->verdict, RESULT_ERROR, "interrupted in iteration %" PRIu64,
                     self->verdict.iterations);
    if (self->system.replaying)
        playback_conclude(self->playback);
    OBSERVERS_CALL(&self->observers, end, seen);
    if (self->plan.own_loop)
        settle_program(self);
}

/* What follows the last frame is an iteration only if something in it has to be replayed. Lag
 * has to only where the game has looked at the clock since. */
static bool has_begun(const rp_system *system)
{
    return system->iteration == 0 || system->events.delivered_count > 0 ||
           (system->clock.lag_ms > 0 && system->clock.was_read) ||
           system->clock.now_us != system->clock.start_us;
}

/* Where it may, the last iteration makes the sound that is due, as one of the VM does. */
static void finish(session *self, bool calls_game)
{
    rp_system *system = &self->system;
    rp_quitting(system);
    if (!system->over && has_begun(system))
        system_end_iteration(system, NULL, calls_game && !system->clock.in_callback);
    if (self->finished || self->faulted)
        return;

    const bool failed = system->error.status != RP_OK;
    if (!failed && system->replaying)
        playback_judge_quit(self->playback,
                            system->iteration - (self->awaiting_quit || !system->events.polled));
    session_conclude(self, failed ? END_FAULT : END_QUIT);
}

void session_finish(session *self)
{
    finish(self, true);
}

void session_finish_blind(session *self)
{
    rp_describe(&self->system, NULL, NULL);
    finish(self, false);
}

void session_close(session *self, verdict *judged)
{
    if (self->plan.setup.handle_signals)
        os_unwatch_signals();
    close_sink(self);
    if (self->system.files.disk_error.status != RP_OK)
        verdict_note_error(&self->verdict, &self->system.files.disk_error);
    if (judged)
        *judged = self->verdict;

    playback_close(self->playback);
    sampler_clear(&self->sampler);
    observers_clear(&self->observers);
    system_clear(&self->system);
    header_clear(&self->header);
    free(self);
}
