/* The history of a draft, by which its run finds a checkpoint. */
#ifndef RUNNER_DRAFT_DRAFT_HISTORY_H
#define RUNNER_DRAFT_DRAFT_HISTORY_H

#include "runner/checkpoints/history.h"
#include "runner/draft/draft.h"

/* Replaces the history, and reuses its memory. `variant` tells apart runs that differ in their
 * build or their options. */
void draft_history(const draft *input, uint64_t variant, run_history *out);

/* The same for drafts of one origin that hold the same. */
uint64_t draft_hash(const draft *input);

#endif
