/* The search of minimize: cuts a draft down for as long as its failure stays. */
#ifndef RUNNER_MINIMIZE_SHRINK_H
#define RUNNER_MINIMIZE_SHRINK_H

#include "runner/minimize/minimize.h"

/* The best so far. */
typedef struct specimen {
    draft input;
    buffer recorded; /* a recording of it with checks, or empty */
    uint64_t patience_us;
} specimen;

/* The failure that an experiment has shown. */
failure experiment_failure(const experiment *tried);

/* Makes the draft of a failed experiment the best one, without what follows the failure. */
void specimen_take(specimen *best, const experiment *tried, minimization *progress);

/* Reads what an experiment with the best draft has recorded. A failure shows in the lab. */
void specimen_keep_recording(specimen *best, const experiment *tried);

/* Goes on until no cut helps, or it is cut short. A failure shows in the lab. */
void shrink(specimen *best, minimization *progress);

#endif
