/* reprise run and reprise record: live play, in this process. */
#include "cli/output.h"
#include "common/text.h"
#include "vm/catalog.h"
#include "vm/user_files.h"
#include "vm/vm.h"

#include <inttypes.h>

static bool choose_engine(const request *asked, run_options *options, rp_error *error)
{
    const char *name = asked->operands.count > 0 ? asked->operands.items[0] : NULL;
    if (!name && !options->plugin)
        return error_set(error, RP_BAD_USAGE, "name an engine; `reprise engines` lists them");
    rp_engine engine;
    if (!catalog_find(name, options->plugin, &engine, error))
        return false;
    options->engine = engine.name;
    return true;
}

static rp_status play_live(const run_options *options, verdict *judged)
{
    vm_run(options, judged);
    if (verdict_status(judged) != RP_OK)
        print_line(stderr, "reprise: %s", judged->message);
    return verdict_status(judged);
}

static rp_status run(const request *asked)
{
    run_options options = asked->run;
    rp_error error;
    verdict judged;
    return choose_engine(asked, &options, &error) ? play_live(&options, &judged)
                                                  : print_error(&error);
}

static rp_status record(const request *asked)
{
    run_options options = asked->run;
    char default_path[PATH_SIZE];
    rp_error error;
    if (!choose_engine(asked, &options, &error) ||
        (!asked->output && !user_new_recording(default_path, options.engine, &error)))
        return print_error(&error);
    options.record = asked->output ? asked->output : default_path;

    verdict judged;
    const rp_status status = play_live(&options, &judged);
    if (status != RP_OK)
        return status;
    if (asked->json)
        return print_json(json_pack("{so sI}", "file", text_to_json(options.record), "iterations",
                                    (json_int_t)judged.iterations));
    print_line(stdout, "Recorded %" PRIu64 " iterations in %s", judged.iterations, options.record);
    return RP_OK;
}

const command run_command = {
    .name = "run",
    .operands = "TARGET",
    .summary = "play, unrecorded",
    .details = "Plays an engine's game, and records nothing. TARGET is the engine's name.",
    .flags = GAME_FLAGS,
    .most_operands = 1,
    .run = run,
};

const command record_command = {
    .name = "record",
    .operands = "TARGET [-o FILE]",
    .summary = "play, and record it",
    .details = "Plays an engine's game in real time, and records it. TARGET is the engine's name.\n"
               "Without -o the file is ENGINE-NNN.rpr in your data folder. Quitting the game,\n"
               "Ctrl+C and SIGTERM all end the recording cleanly.",
    .flags = GAME_FLAGS SINK_FLAGS "check json ",
    .most_operands = 1,
    .run = record,
};
