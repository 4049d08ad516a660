/* Names a crash or a hang after what it is, so that finding it again replaces its file. */
#include "runner/explore/findings.h"

#include "common/os/time.h"
#include "common/text.h"

#include <inttypes.h>

/* For minimizing what is found just before the deadline. */
#define GRACE_US (10 * US_PER_SECOND)

static bool name_finding(finding *found, const char *folder, rp_error *error)
{
    char name[PATH_SIZE] = "hang.rpr";
    if (found->fault.kind == FAILURE_CRASH)
        text_format(name, sizeof name, "crash-%08" PRIx32 ".rpr", (uint32_t)found->fault.identity);
    return path_join(found->path, folder, name) ||
           error_set(error, RP_BAD_USAGE, "%s: the path is too long", folder);
}

bool finding_save(finding *found, trial_runner *runs, const draft *input, const char *folder,
                  uint64_t deadline_us, rp_error *error)
{
    const uint64_t least_us = os_now_us() + GRACE_US;
    minimization shrunk = {runs, .deadline_us = deadline_us > least_us ? deadline_us : least_us};
    char raw[PATH_SIZE];
    if (!name_finding(found, folder, error) ||
        !draft_write(input, END_FAULT, trials_name_file(runs, raw), error))
        return false;

    const bool minimized = minimize(&shrunk, raw, found->path, error);
    if (!minimized && (shrunk.target.kind != FAILURE_NONE || !trials_check(runs, error)))
        return false;
    found->fault.backtrace = shrunk.target.backtrace;
    found->size = minimized ? shrunk.after : (run_size){draft_event_count(input), input->length};
    found->unsteady = minimized ? shrunk.unsteady : error->status == RP_BAD_USAGE;
    if (!minimized && found->fault.kind == FAILURE_HANG)
        found->path[0] = '\0';
    return minimized || !*found->path || draft_write(input, END_FAULT, found->path, error);
}
