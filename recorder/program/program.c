/* A session for a program with its own loop: opened from its argv and its environment, and closed
 * however the program ends. */
#include "common/os/exit.h"
#include "common/os/scratch.h"
#include "common/os/signals.h"
#include "common/text.h"
#include "recorder/program/arguments.h"
#include "recorder/program/hotkeys.h"
#include "recorder/program/kept_runs.h"
#include "recorder/program/paths.h"
#include "recorder/program/restart.h"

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
    session *running;
    buffer resumed; /* see restart_take() */

    bool is_plain;
    char kept_run[PATH_SIZE]; /* "" unless it is recorded unasked */
    char record_path[PATH_SIZE], home_path[PATH_SIZE];
    path_map paths;
    transport transport;
    uint32_t iterations_past_end;
} program;

/* NULL in the VM. */
static program *program_of(const rp_system *system)
{
    return session_plan_of(system)->program;
}

static void program_free(program *self)
{
    paths_clear(&self->paths);
    buffer_clear(&self->resumed);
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
    program *self = context;
    session_finish_at_exit(self->running, status);
    os_remove_scratch_folder(self->paths.scratch);
    const session_status ended = session_status_of(self->running);
    if (ended.reason == ENDED_BY_FAULT)
        return self->options.replay && status == 0 ? RP_FAILED : status;

    const rp_error report = make_report(self, ended.judged, ended.system->error.status != RP_OK);
    tell(self, report.message);
    return self->options.replay || report.status != RP_OK ? (int)report.status : status;
}

rp_status rp_close(rp_system *system, rp_error *report)
{
    program *self = program_of(system);
    if (!self) {
        rp_fail(system, RP_BAD_FILE, "an engine of the VM cannot call rp_close()");
        return RP_BAD_FILE;
    }
    if (os_is_forked())
        return RP_OK;
    if (!self->is_plain)
        os_unwatch_exit();

    verdict judged;
    session_finish(self->running);
    const bool has_failed =
        system->error.status != RP_OK || session_status_of(self->running).reason == ENDED_BY_FAULT;
    session_close(self->running, &judged);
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

static void handle_key(const observation *seen, const rp_event *event)
{
    program *self = seen->state;
    hotkeys_handle(&self->transport, self->running, event);
}

static void prepare_exit(void *context)
{
    session_prepare_exit(((program *)context)->running);
}

/* The game's own exit handlers may free its state and then delay or present. The last handler to be
 * registered runs first, so ours is registered again, ever more rarely. */
static void stay_ahead_of_exit(uint64_t iteration)
{
    if ((iteration & (iteration - 1)) == 0)
        os_before_exit(prepare_exit);
}

static void between_iterations(const observation *seen)
{
    program *self = seen->state;
    if (!seen->system->over) {
        stay_ahead_of_exit(seen->system->iteration);
        hotkeys_hold(&self->transport, self->running);
        return;
    }
    session_set_speed(self->running, SPEED_UNLIMITED);
    if (session_status_of(self->running).phase == SESSION_ENDED)
        os_release_interruption();
    if (++self->iterations_past_end == MAX_ITERATIONS_PAST_END)
        exit(session_status_of(self->running).reason == ENDED_BY_FAULT ? RP_FAILED : RP_OK);
}

static const observer program_observer = {.ignored_input = handle_key,
                                          .between_iterations = between_iterations};

const char *rp_path(rp_system *system, const char *path)
{
    path_map *paths = session_plan_of(system)->paths;
    return paths ? paths_resolve(paths, system, path) : path;
}

const char *rp_scratch_folder(rp_system *system)
{
    path_map *paths = session_plan_of(system)->paths;
    rp_error error;
    if (!paths)
        return NULL;
    if (paths_make_scratch(paths, &error))
        return paths->scratch;
    system_fail(system, &error);
    return NULL;
}

const char *rp_recording_path(const rp_system *system)
{
    return session_plan_of(system)->options->record;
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
    self->paths.scratch_parent = options_shown_scratch(options);

    session_plan plan = {
        .setup = self->setup,
        .options = options,
        .replayed = options->replay ? &self->replayed : NULL,
        .link = &self->link,
        .program = self,
        .observer = self->is_plain ? NULL : &program_observer,
        .is_plain = self->is_plain,
        .arguments = &self->arguments,
        .resumed = buffer_bytes(&self->resumed),
        .paths = self->is_plain ? NULL : &self->paths,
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
    return self->setup.keeps_arguments || self->options.keeps_arguments
               ? arguments_note(*argc, argv, &self->arguments, error)
               : arguments_take(argc, argv, &self->options, &self->arguments, error);
}

/* A launcher may start several programs, and only the first takes the recording. A later one runs
 * unrecorded, but not in a replay, where it could touch the user's files. */
static bool leave_link(program *self, rp_error *error)
{
    run_options *options = &self->options;
    error_set(error, RP_BAD_USAGE,
              "the command starts more than one game, and only the first is recorded or checked");
    warnings_add(&self->link.progress->untold_warnings, error->message);
    link_close(&self->link);
    options->record = NULL;
    return !options->replay;
}

static bool take_run(program *self)
{
    optional_number *restart = &self->options.restart_descriptor;
    restart->given = restart->given && restart_take((int)restart->value, &self->resumed);
    return restart->given || link_take(&self->link);
}

static session *start(program *self, const rp_setup *setup, int *argc, char **argv, rp_error *error)
{
    run_options *options = &self->options;
    const bool inherited = options_from_environment(options, error);
    self->link = link_open(&options->link);
    const bool has_parent = link_is_open(&self->link);
    if (!inherited || !take_setup(self, setup, error) ||
        (!take_run(self) && !leave_link(self, error)) ||
        (self->resumed.failed && !error_no_memory(error)) ||
        (argc && argv && *argc > 0 && !take_arguments(self, argc, argv, error)))
        return NULL;
    const bool is_unasked = !has_parent && !options->record_mode;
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
    self->running = start(self, setup, argc, argv, error);
    if (!self->running) {
        verdict judged = {0};
        verdict_note_error(&judged, error);
        link_send_verdict(&self->link, LINK_VERDICT, &judged);
        program_free(self);
        return NULL;
    }
    self->transport = transport_playing(self->options.fast);
    if (!self->is_plain)
        os_watch_exit(close_at_exit, self);
    return session_system(self->running);
}
