/* reprise play: one replay, in a window or without. */
#include "cli/output.h"
#include "common/os/file.h"
#include "common/os/process.h"
#include "runner/process/pool.h"

static bool check_take_over(const request *asked, rp_error *error)
{
    if (asked->run.take_over != (asked->output != NULL))
        return error_set(error, RP_BAD_USAGE, "--take-over and -o FILE go together");
    if (asked->output && os_same_file(asked->operands.items[0], asked->output))
        return error_set(error, RP_BAD_USAGE, "%s: a take-over needs a new file", asked->output);
    return true;
}

static rp_status play(const request *asked)
{
    rp_error error;
    if (!check_take_over(asked, &error))
        return print_error(&error);
    job work = request_job(asked, asked->operands.items[0]);
    work.options.record = asked->output;
    work.options.hold |= os_has_terminal();
    work.starts_anew = !work.options.disable_display;

    verdict judged;
    os_defer_interruptions();
    pool_run_one(&work, &judged);
    const rp_status status = print_verdict(asked, work.options.replay, &judged);

    /* Ctrl+C is how a take-over is meant to end. */
    if (status != RP_OK || !work.options.take_over)
        os_end_interruptions();
    return status;
}

const command play_command = {
    .name = "play",
    .operands = "FILE",
    .summary = "replay a recording or a script, and check it",
    .details = "Replays a recording or a script, checks every iteration, and prints the result.\n"
               "With --fast --disable-display it is a regression test.",
    .flags = GAME_FLAGS SINK_FLAGS REPLAY_FLAGS "fast from take-over hold keep-home ",
    .fewest_operands = 1,
    .most_operands = 1,
    .takes_program = true,
    .run = play,
};
