/* reprise run and reprise record: live play, of an engine in this process or of a program. */
#include "cli/output.h"
#include "common/os/process.h"
#include "common/text.h"
#include "gui/gui.h"
#include "runner/pool.h"
#include "runner/report_json.h"
#include "vm/user_files.h"

#include <inttypes.h>

static bool choose_target(const request *asked, run_options *options, rp_error *error)
{
    const char *name = asked->operands.count > 0 ? asked->operands.items[0] : NULL;
    return request_target(asked, name, options, error);
}

/* Ctrl+C is one of the ways in which play is meant to end, so this process lives on after it. */
static rp_status play_live(const request *asked, const run_options *options, verdict *judged)
{
    if (asked->program) {
        os_defer_interruptions();
        pool_run_one(&(job){*options, asked->program, .timeout_seconds = NO_TIMEOUT}, judged);
    } else {
        gui_run_game(options, judged);
    }
    if (verdict_status(judged) == RP_FAILED && options->record && os_exists(options->record))
        verdict_note(judged, judged->result, "the recording is in %s", options->record);
    if (verdict_status(judged) != RP_OK)
        print_line(stderr, "reprise: %s", judged->message);
    return verdict_status(judged);
}

static rp_status run(const request *asked)
{
    run_options options = asked->run;
    rp_error error;
    verdict judged;
    return choose_target(asked, &options, &error) ? play_live(asked, &options, &judged)
                                                  : print_error(&error);
}

/* Of the options, only the code to run is not in the recording. */
static void verify(const request *asked, const char *file, verdict *judged)
{
    job work = request_headless_job(&(request){.program = asked->program}, file);
    work.options.plugin = asked->run.plugin;
    work.options.core = asked->run.core;
    os_defer_interruptions();
    pool_run_one(&work, judged);
}

static void put_flag(buffer *line, const char *name, const char *value)
{
    if (!value)
        return;
    put_format(line, " --%s", name);
    put_shell_word(line, value);
}

static void print_how_to_verify(const request *asked, const char *file)
{
    buffer line = {0};
    put_shell_word(&line, file);
    put_flag(&line, "plugin", asked->run.plugin);
    put_flag(&line, "core", asked->run.core);
    if (asked->program)
        put_format(&line, " --");
    for (size_t i = 0; asked->program && asked->program[i]; i++)
        put_shell_word(&line, asked->program[i]);
    print_line(stdout, "To verify it: reprise test%s", buffer_text(&line));
    buffer_clear(&line);
}

static rp_status conclude_as_text(const request *asked, const char *file, uint64_t iterations)
{
    print_line(stdout, "Recorded %" PRIu64 " iterations in %s", iterations, file);
    if (!asked->verify) {
        print_how_to_verify(asked, file);
        return RP_OK;
    }
    verdict judged;
    verify(asked, file, &judged);
    return print_verdict(asked, file, &judged);
}

static rp_status conclude_as_json(const request *asked, const char *file, uint64_t iterations)
{
    verdict judged = {0};
    if (asked->verify)
        verify(asked, file, &judged);
    const rp_status printed = print_json(
        json_pack("{so sI so*}", "file", text_to_json(file), "iterations", (json_int_t)iterations,
                  "verification", asked->verify ? report_json(file, &judged) : NULL));
    return verdict_status(&judged) != RP_OK ? verdict_status(&judged) : printed;
}

static rp_status record(const request *asked)
{
    run_options options = asked->run;
    char default_path[PATH_SIZE];
    rp_error error;
    if (!choose_target(asked, &options, &error) ||
        (!asked->output && !user_new_recording(default_path, options.engine, &error)))
        return print_error(&error);
    options.record = asked->output ? asked->output : default_path;

    verdict judged;
    const rp_status status = play_live(asked, &options, &judged);
    if (status != RP_OK)
        return status;
    return (asked->json ? conclude_as_json : conclude_as_text)(asked, options.record,
                                                               judged.iterations);
}

const command run_command = {
    .name = "run",
    .operands = "TARGET",
    .summary = "play, unrecorded",
    .details = "Plays a game, and records nothing. TARGET is an engine's name, or\n"
               "-- PROGRAM ARGS... at the end.",
    .flags = GAME_FLAGS "keep-home ",
    .most_operands = 1,
    .takes_program = true,
    .run = run,
};

const command record_command = {
    .name = "record",
    .operands = "TARGET [-o FILE]",
    .summary = "play, and record it",
    .details = "Plays a game in real time, and records it. TARGET is an engine's name, or\n"
               "-- PROGRAM ARGS... at the end. Without -o the file is NAME-NNN.rpr in your data\n"
               "folder. Quitting the game, Ctrl+C and SIGTERM all end the recording cleanly.",
    .flags = GAME_FLAGS SINK_FLAGS "check json keep-home verify ",
    .most_operands = 1,
    .takes_program = true,
    .run = record,
};
