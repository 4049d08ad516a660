/* rp_open() and rp_close(): a session for a program with its own loop, set up from its argv. */
#include "common/text.h"
#include "recorder/session.h"

#include <stdlib.h>

/* What a program's session needs to outlive it. */
typedef struct program {
    run_options options;
    recording replayed;
    string_list arguments;
    parent_link link;
} program;

/* A program's flags are its own, so the library claims only those that are clearly about it. */
static const char *const claimed_flags[] = {"record-mode", "record-file-name", "random-seed"};

/* The flag that an argument names. `value` is what follows its "=", or NULL. */
static const flag *claimed_flag(const char *argument, const char **value)
{
    if (strncmp(argument, "--", 2) != 0)
        return NULL;
    const char *name = argument + 2;
    const size_t length = strcspn(name, "=");
    *value = name[length] ? name + length + 1 : NULL;
    for (size_t i = 0; i < COUNT_OF(claimed_flags); i++) {
        if (strlen(claimed_flags[i]) == length && strncmp(claimed_flags[i], name, length) == 0)
            return flag_find(run_flags, claimed_flags[i]);
    }
    return NULL;
}

static bool take_flags(program *self, int *argc, char **argv, rp_error *error)
{
    int kept = 1;
    for (int i = 1; i < *argc; i++) {
        const char *value;
        const flag *claimed = claimed_flag(argv[i], &value);
        if (!claimed) {
            argv[kept++] = argv[i];
            if (!string_list_add(&self->arguments, argv[i]))
                return error_no_memory(error);
        } else if (!value && i + 1 == *argc) {
            return error_set(error, RP_BAD_USAGE, "--%s needs a value", claimed->name);
        } else if (!flag_assign(claimed, &self->options, value ? value : argv[++i], error)) {
            return false;
        }
    }
    *argc = kept;
    argv[kept] = NULL;
    return true;
}

static bool choose_files(run_options *options, rp_error *error)
{
    const record_mode *mode = options_record_mode(options, error);
    if (!mode)
        return false;
    options->fast = mode->fast;
    if (strcmp(mode->command, "play") == 0)
        options->replay = options->record_file_name;
    else if (strcmp(mode->command, "record") == 0 && options->record_file_name)
        options->record = options->record_file_name;
    else if (strcmp(mode->command, "record") == 0)
        return error_set(error, RP_BAD_USAGE, "--record-mode=record needs --record-file-name");
    else if (strcmp(mode->command, "run") != 0)
        return error_set(error, RP_BAD_USAGE, "--record-mode=%s is the work of `reprise %s`",
                         mode->name, mode->command);
    return true;
}

static void program_free(program *self)
{
    options_clear(&self->options);
    recording_close(&self->replayed);
    string_list_clear(&self->arguments);
    link_close(&self->link);
    free(self);
}

static session *open_session(program *self, const rp_setup *setup, rp_error *error)
{
    session_plan plan = {
        .options = &self->options,
        .link = &self->link,
        .own_loop = true,
        .arguments = &self->arguments,
    };
    /* A program that was compiled against an older header has a shorter struct. */
    memcpy(&plan.setup, setup, setup->size < sizeof *setup ? setup->size : sizeof *setup);
    if (!plan.setup.name || !*plan.setup.name) {
        error_set(error, RP_BAD_USAGE, "rp_open() needs RP_SETUP_HEAD and a name in its setup");
        return NULL;
    }
    if (self->options.replay) {
        if (!recording_open(&self->replayed, self->options.replay, error))
            return NULL;
        plan.replayed = &self->replayed;
    }
    return session_open(&plan, error);
}

rp_system *rp_open(const rp_setup *setup, int *argc, char **argv, rp_error *error)
{
    program *self = calloc(1, sizeof *self);
    if (!self) {
        error_no_memory(error);
        return NULL;
    }
    self->replayed.medium.descriptor = -1;
    self->link = link_open(&self->options);

    const bool has_arguments = argc && argv && *argc > 0;
    session *opened = NULL;
    if ((!has_arguments || take_flags(self, argc, argv, error)) &&
        choose_files(&self->options, error))
        opened = open_session(self, setup, error);
    if (opened)
        return &opened->system;
    program_free(self);
    return NULL;
}

rp_status rp_close(rp_system *system, rp_error *report)
{
    session *closing = system->tap_context;
    program *self = (program *)closing->plan.options; /* its first member */
    verdict judged;
    session_finish(closing);
    session_close(closing, &judged);
    program_free(self);
    if (report) {
        report->status = verdict_status(&judged);
        verdict_text(&judged, report->message);
    }
    return verdict_status(&judged);
}
