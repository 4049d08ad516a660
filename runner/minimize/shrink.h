/* The search of minimize: cuts a draft down for as long as its failure stays. */
#ifndef RUNNER_MINIMIZE_SHRINK_H
#define RUNNER_MINIMIZE_SHRINK_H

#include "runner/minimize/minimize.h"

/* The best so far. */
typedef struct best_draft {
    draft input;
    buffer recorded; /* a recording of it with checks, or empty */
    uint64_t patience_us;
} best_draft;

/* The failure that a trial has shown. */
failure trial_failure(const trial *tried);

/* Makes the draft of a failed trial the best one, without what follows the failure. */
void best_draft_take(best_draft *best, const trial *tried, minimization *progress);

/* Reads what a trial with the best draft has recorded. A failure shows in the runner. */
void best_draft_keep_recording(best_draft *best, const trial *tried);

/* Goes on until no cut helps, or it is cut short. A failure shows in the runner. */
void shrink(best_draft *best, minimization *progress);

#endif
