/* Names a crash or a hang after what it is, so that finding it again replaces its file. */
#include "runner/explore/findings.h"

#include "common/os/time.h"
#include "common/text.h"

#include <inttypes.h>

/* For minimizing what is found just before the deadline. */
#define GRACE_US (10 * US_PER_SECOND)

bool findings_have(const exploration *progress, const failure *fault)
{
    for (size_t i = 0; i < progress->findings.count; i++) {
        if (failure_is_same(&progress->findings.items[i].fault, fault))
            return true;
    }
    return false;
}

static bool name_finding(finding *found, const char *folder, rp_error *error)
{
    char name[PATH_SIZE] = "hang.rpr";
    if (found->fault.kind == FAILURE_CRASH)
        text_format(name, sizeof name, "crash-%08" PRIx32 ".rpr", (uint32_t)found->fault.identity);
    return path_join(found->path, folder, name) ||
           error_set(error, RP_BAD_USAGE, "%s: the path is too long", folder);
}

static uint64_t deadline_for_minimizing(const exploration *progress)
{
    const uint64_t least_us = os_now_us() + GRACE_US;
    return progress->deadline_us > least_us ? progress->deadline_us : least_us;
}

bool findings_add(exploration *progress, const draft *input, const failure *fault, rp_error *error)
{
    finding found = {.fault = *fault};
    minimization shrunk = {progress->runs, .deadline_us = deadline_for_minimizing(progress)};
    char raw[PATH_SIZE];
    if (!name_finding(&found, progress->folder, error) ||
        !draft_write(input, END_FAULT, trials_name_file(progress->runs, raw), error))
        return false;

    const bool minimized = minimize(&shrunk, raw, found.path, error);
    if (!minimized && (shrunk.target.kind != FAILURE_NONE || !trials_check(progress->runs, error)))
        return false;
    if (!minimized && fault->kind == FAILURE_HANG)
        return true;
    if (!minimized && !draft_write(input, END_FAULT, found.path, error))
        return false;

    found.size = minimized ? shrunk.after : (run_size){draft_event_count(input), input->length};
    found.unsteady = minimized ? shrunk.unsteady : error->status == RP_BAD_USAGE;
    if (!LIST_ADD(&progress->findings, found))
        return error_no_memory(error);
    progress->on_finding(progress->user, &found);
    return true;
}
