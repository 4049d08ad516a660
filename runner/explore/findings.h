/* Keeps what a search runs into. */
#ifndef RUNNER_EXPLORE_FINDINGS_H
#define RUNNER_EXPLORE_FINDINGS_H

#include "runner/minimize/minimize.h"

typedef struct finding {
    failure fault;
    char path[PATH_SIZE];
    run_size size;
    bool unsteady; /* it did not happen in every replay */
} finding;

/* Minimizes a draft that has the finding's fault into a folder, and fills in the rest. A hang that
 * does not last for the whole timeout is none, and gets the path "". */
bool finding_save(finding *found, trial_runner *runs, const draft *input, const char *folder,
                  uint64_t deadline_us, rp_error *error);

#endif
