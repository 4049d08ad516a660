/* reprise play: one replay, in a window or without. */
#include "cli/output.h"
#include "common/os/path.h"
#include "common/os/process.h"
#include "runner/child.h"

static bool check_take_over(const request *asked, rp_error *error)
{
    if (asked->run.take_over != (asked->output != NULL))
        return error_set(error, RP_BAD_USAGE, "--take-over and -o FILE go together");

    char original[PATH_SIZE];
    char output[PATH_SIZE];
    if (asked->output && os_absolute_path(original, asked->operands.items[0]) &&
        os_absolute_path(output, asked->output) && strcmp(original, output) == 0)
        return error_set(error, RP_BAD_USAGE, "%s: a take-over needs a new file", asked->output);
    return true;
}

static rp_status play(const request *asked)
{
    rp_error error;
    if (!check_take_over(asked, &error))
        return print_error(&error);
    run_options options = asked->run;
    options.replay = asked->operands.items[0];
    options.record = asked->output;

    verdict judged;
    os_defer_interruptions();
    child_run(&options, number_or(asked->timeout_seconds, DEFAULT_TIMEOUT_SECONDS), &judged);
    const rp_status status = print_verdict(asked, options.replay, &judged);

    /* Ctrl+C is how a take-over is meant to end. */
    if (status != RP_OK || !options.take_over)
        os_end_interruptions();
    return status;
}

const command play_command = {
    .name = "play",
    .operands = "FILE",
    .summary = "replay a recording or a script, and check it",
    .details = "Replays a recording or a script, checks every iteration, and prints the result.\n"
               "With --fast --disable-display it is a regression test.",
    .flags = GAME_FLAGS SINK_FLAGS REPLAY_FLAGS "fast from take-over ",
    .fewest_operands = 1,
    .most_operands = 1,
    .run = play,
};
