/* Sets a search up, and puts its results into words. */
#include "cli/search.h"

#include "cli/output.h"
#include "common/os/time.h"

#include <inttypes.h>

trial_runner search_trials(const request *asked)
{
    const uint64_t memory_mib =
        number_or(asked->checkpoint_memory_mib, DEFAULT_CHECKPOINT_MEMORY_MIB);
    return (trial_runner){request_headless_job(asked, NULL), (size_t)asked->jobs.value,
                          asked->against, .checkpoints.budget = memory_mib * MIB};
}

uint64_t search_deadline_us(const request *asked)
{
    return asked->seconds.given ? os_now_us() + asked->seconds.value * US_PER_SECOND : NO_DEADLINE;
}

const char *run_size_text(char out[RUN_SIZE_TEXT_SIZE], run_size size)
{
    text_format(out, RUN_SIZE_TEXT_SIZE, "%" PRIu64 " event%s in %" PRIu64 " iteration%s",
                size.events, text_plural(size.events), size.iterations,
                text_plural(size.iterations));
    return out;
}

json_t *run_size_json(run_size size)
{
    return json_pack("{sI sI}", "events", (json_int_t)size.events, "iterations",
                     (json_int_t)size.iterations);
}

const char *failure_result_name(const failure *found)
{
    static const run_result results[] = {
        [FAILURE_NONE] = RESULT_MATCH,          [FAILURE_CRASH] = RESULT_CRASHED,
        [FAILURE_HANG] = RESULT_TIMEOUT,        [FAILURE_EXPECTATION] = RESULT_FAILED,
        [FAILURE_DIFFERENCE] = RESULT_DIVERGED,
    };
    return result_name(results[found->kind]);
}

void search_warn_unsteady(const char *path)
{
    print_line(stderr,
               "reprise: %s does not fail in every replay; `reprise audit` looks for the cause",
               path);
}

/* A passing obstacle, such as a helper that runs for a moment, is not worth a word. */
void search_tell_of_checkpoints(const trial_runner *runs)
{
    const checkpoint_counts *counts = &runs->checkpoints.counts;
    if (counts->given_up_since)
        print_line(stderr, "reprise: the search went on without checkpoints, since %s",
                   counts->given_up_since);
    else if (counts->refused > counts->made)
        print_line(
            stderr, "reprise: the game was replayed from %s, since it could not be copied: %s",
            counts->runs_gone_on ? "further back" : "its start", counts->last_refusal.message);
    else if (counts->runs_gone_on > 0)
        print_line(stderr, "%" PRIu64 " of %" PRIu64 " replays went on from a checkpoint",
                   counts->runs_gone_on, counts->runs);
}
