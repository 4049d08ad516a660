/* switcher POSITION FIRST SECOND TARGET...: replays FIRST, which leaves a checkpoint at the
 * position, and then SECOND with the same history. It prints both verdicts. With TAKE_OVER=FILE,
 * SECOND is taken over three iterations after the position. */
#include "common/units.h"
#include "recorder/session/needs.h"
#include "test/runner/checkpoints/target.h"

#include <stdlib.h>

enum { REPLAYED_ITERATIONS = 3, LIVE_ITERATIONS = 5 };

static void run_and_print(const char *name, const job *work)
{
    verdict judged;
    char checked[COMPARISONS_TEXT_SIZE];
    pool_run_one(work, &judged);
    printf("%s: %s: %s [%s]\n", name, result_name(judged.result), judged.message,
           verdict_checked_text(&judged, checked));
}

int main(int argc, char **argv)
{
    if (argc < 5)
        return 2;
    const uint64_t position = strtoull(argv[1], NULL, 10);
    checkpoint_store store = {.budget = 4096 * (uint64_t)MIB};
    const run_history unchanged = {0};
    rp_error error;
    const bool is_open = store_open(&store, &error);
    job work = job_for_target(argv + 4);
    run_options *options = &work.options;
    options_grant(options, NEED_DRAWING);
    work.checkpoints = (checkpoint_request){&store, &unchanged, .latest = position};
    options->checkpoints = (checkpoint_options){.until = {true, position}, .leaves_last = true};
    options->replay = argv[2];
    run_and_print("first", &work);

    options->replay = argv[3];
    if ((options->record = getenv("TAKE_OVER"))) {
        options->take_over = true;
        options->labels.name = "taken";
        options->from = (optional_number){true, position + REPLAYED_ITERATIONS};
        options->iterations = (optional_number){true, options->from.value + LIVE_ITERATIONS};
        work.checkpoints.latest = UINT64_MAX;
    }
    run_and_print("second", &work);
    print_use_of(&store);
    store_close(&store);
    return is_open ? 0 : 1;
}
