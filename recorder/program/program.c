/* A session for a program with its own loop: opened from its argv and its environment, and closed
 * however the program ends. */
#include "common/os/exit.h"
#include "common/os/scratch.h"
#include "common/text.h"
#include "recorder/program/arguments.h"
#include "recorder/program/hotkeys.h"
#include "recorder/program/kept_runs.h"
#include "recorder/program/paths.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MAX_ITERATIONS_PAST_END = 100 };

/* What a program's session needs to outlive it. */
typedef struct program {
    run_options options;
    recording replayed;
    string_list arguments;
    parent_link link;
    rp_setup setup;
    tap tap; /* the session's, with a program's two functions added */

    bool is_plain;
    char kept_run[PATH_SIZE]; /* "" unless it is recorded unasked */
    char record_path[PATH_SIZE], home_path[PATH_SIZE];
    path_map paths;
    hotkeys keys;
    uint32_t iterations_past_end;
} program;

static program *program_of(const session *running)
{
    return (program *)running->plan.options; /* its first member */
}

static void program_free(program *self)
{
    paths_clear(&self->paths);
    options_clear(&self->options);
    recording_close(&self->replayed);
    string_list_clear(&self->arguments);
    link_close(&self->link);
    free(self);
}

/* ---- Closing ---- */

/* A parent process reports for itself, and a run that is kept unasked is not the user's concern. */
static rp_error make_report(const program *self, const verdict *judged, bool has_failed)
{
    rp_error report = {verdict_status(judged), ""};
    if (*self->kept_run && !has_failed)
        report.status = RP_OK;
    else if (link_is_open(&self->link))
        return report;
    else if (report.status != RP_OK || self->options.replay)
        verdict_text(judged, report.message);
    else if (self->options.record)
        text_format(report.message, sizeof report.message,
                    "recorded %" PRIu64
                    " iteration%s in %s; --record-mode=fast_playback verifies it",
                    judged->iterations, text_plural(judged->iterations), self->options.record);
    return report;
}

static void tell(const program *self, const char *message)
{
    if (*message)
        self->setup.warn(self->setup.user, message);
}

/* Nothing is freed, since exit handlers from before rp_open() may still call the hooks. */
static int close_at_exit(void *context, int status)
{
    session *running = context;
    program *self = program_of(running);
    session_finish_blind(running);
    os_remove_scratch_folder(self->paths.scratch);
    if (running->faulted)
        return status;

    const bool has_failed = running->system.error.status != RP_OK;
    const rp_error report = make_report(self, &running->verdict, has_failed);
    tell(self, report.message);
    return self->options.replay || report.status != RP_OK ? (int)report.status : status;
}

rp_status rp_close(rp_system *system, rp_error *report)
{
    session *running = system->tap_context;
    program *self = program_of(running);
    if (os_is_forked())
        return RP_OK;
    if (!self->is_plain)
        os_unwatch_exit();

    verdict judged;
    session_finish(running);
    const bool has_failed = system->error.status != RP_OK || running->faulted;
    if (running->faulted)
        verdict_note(&running->verdict, RESULT_CRASHED, "the engine crashed in iteration %" PRIu64,
                     running->verdict.iterations);
    session_close(running, &judged);
    link_send_verdict(&self->link, LINK_VERDICT, &judged);

    const rp_error made = make_report(self, &judged, has_failed);
    if (report)
        *report = made;
    else
        tell(self, made.message);
    program_free(self);
    return made.status;
}

const char *rp_crashed(rp_system *system)
{
    if (os_is_forked())
        return NULL;
    session_fault(system->tap_context);
    return rp_recording_path(system);
}

/* ---- While it runs ---- */

static void steer(void *context, const rp_event *event)
{
    hotkeys_handle(&program_of(context)->keys, context, event);
}

static void forget_state(void *context)
{
    session *running = context;
    rp_describe(&running->system, NULL, NULL);
}

/* The game's own exit handlers may free its state and then delay or present. The last handler to be
 * registered runs first, so ours is registered again, ever more rarely. */
static void stay_ahead_of_exit(uint64_t iteration)
{
    if ((iteration & (iteration - 1)) == 0)
        os_warn_of_exit(forget_state);
}

static void between_iterations(void *context)
{
    session *running = context;
    program *self = program_of(running);
    if (!running->system.over) {
        stay_ahead_of_exit(running->system.iteration);
        hotkeys_hold(&self->keys, running);
        return;
    }
    clock_set_speed(&running->system.clock, SPEED_UNLIMITED);
    if (++self->iterations_past_end == MAX_ITERATIONS_PAST_END)
        exit(running->faulted ? RP_FAILED : RP_OK);
}

uint32_t rp_mode(const rp_system *system)
{
    const session *running = system->tap_context;
    const program *self = program_of(running);
    return (self->is_plain ? RP_MODE_PLAIN : 0) | (self->options.record ? RP_MODE_RECORDING : 0) |
           (system->replaying ? RP_MODE_REPLAYING : 0) |
           (self->options.disable_display ? RP_MODE_HEADLESS : 0) |
           (system->clock.speed_percent == SPEED_UNLIMITED ? RP_MODE_FAST : 0) |
           (session_is_seeking(running) ? RP_MODE_SEEKING : 0);
}

const char *rp_path(rp_system *system, const char *path)
{
    program *self = program_of(system->tap_context);
    return self->is_plain ? path : paths_resolve(&self->paths, system, path);
}

const char *rp_recording_path(const rp_system *system)
{
    const session *running = system->tap_context;
    return running->plan.options->record;
}

/* ---- Opening ---- */

static bool take_setup(program *self, const rp_setup *setup, rp_error *error)
{
    /* A program that was compiled against an older header has a shorter struct. */
    memcpy(&self->setup, setup, setup->size < sizeof *setup ? setup->size : sizeof *setup);
    if (!self->setup.warn)
        self->setup.warn = session_warn_on_terminal;
    return (self->setup.name && *self->setup.name) ||
           error_set(error, RP_BAD_USAGE, "rp_open() needs RP_SETUP_HEAD and a name in its setup");
}

/* A program may change its folder at any time. */
static void anchor(const char **path, char absolute[PATH_SIZE])
{
    if (*path && **path != '/' && os_absolute_path(absolute, *path))
        *path = absolute;
}

static session *open_session(program *self, rp_error *error)
{
    run_options *options = &self->options;
    anchor(&options->record, self->record_path);
    anchor(&options->home, self->home_path);
    const bool has_parent = link_is_open(&self->link);
    self->is_plain =
        !(has_parent || options->replay || options->record || options->home ||
          options->random_seed.given || options->iterations.given || options->disable_display);
    self->paths.own_home = self->setup.home;
    self->paths.given_home = options->home;
    self->paths.scratch_parent = options->scratch;

    session_plan plan = {
        .setup = self->setup,
        .options = options,
        .replayed = options->replay ? &self->replayed : NULL,
        .link = &self->link,
        .own_loop = true,
        .arguments = &self->arguments,
        .scratch_folder = self->paths.scratch,
    };
    plan.setup.handle_signals = has_parent || (self->setup.handle_signals && !self->is_plain);
    if (options->home)
        plan.setup.home = options->home;
    if (options->replay && !recording_open(&self->replayed, options->replay, error))
        return NULL;
    return session_open(&plan, error);
}

/* The game starts even where its run cannot be kept. */
static session *open_kept_session(program *self, rp_error *error)
{
    if (kept_runs_make_room(self->kept_run, self->setup.name, self->setup.keep_runs, error)) {
        self->options.record = self->kept_run;
        session *opened = open_session(self, error);
        if (opened)
            return opened;
    }
    error_prefix(error, "this run is not recorded: ");
    tell(self, error->message);
    self->options.record = NULL;
    self->kept_run[0] = '\0';
    return open_session(self, error);
}

static bool take_arguments(program *self, int *argc, char **argv, rp_error *error)
{
    return self->setup.keeps_arguments
               ? arguments_note(*argc, argv, &self->arguments, error)
               : arguments_take(argc, argv, &self->options, &self->arguments, error);
}

static session *start(program *self, const rp_setup *setup, int *argc, char **argv, rp_error *error)
{
    run_options *options = &self->options;
    const bool inherited = options_from_environment(options, error);
    self->link = link_open(&options->link);
    if (!inherited || !take_setup(self, setup, error) ||
        (argc && argv && *argc > 0 && !take_arguments(self, argc, argv, error)))
        return NULL;
    const bool is_unasked = !link_is_open(&self->link) && !options->record_mode;
    return self->setup.keep_runs > 0 && is_unasked ? open_kept_session(self, error)
                                                   : open_session(self, error);
}

rp_system *rp_open(const rp_setup *setup, int *argc, char **argv, rp_error *error)
{
    program *self = calloc(1, sizeof *self);
    if (!self) {
        error_no_memory(error);
        return NULL;
    }
    self->replayed.medium.descriptor = -1;
    session *opened = start(self, setup, argc, argv, error);
    if (!opened) {
        verdict judged = {0};
        verdict_note_error(&judged, error);
        link_send_verdict(&self->link, LINK_VERDICT, &judged);
        program_free(self);
        return NULL;
    }
    if (!self->is_plain) {
        self->tap = *opened->system.tap;
        self->tap.ignored_input = steer;
        self->tap.between_iterations = between_iterations;
        opened->system.tap = &self->tap;
        os_watch_exit(close_at_exit, opened);
    }
    return &opened->system;
}
