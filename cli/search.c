/* Sets a search up, and puts its results into words. */
#include "cli/search.h"

#include "cli/output.h"
#include "common/os/time.h"

#include <inttypes.h>

trial_runner search_trials(const request *asked)
{
    return (trial_runner){request_headless_job(asked, NULL), (size_t)asked->jobs.value,
                          .against = asked->against};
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
