/* Keeps what a search runs into. */
#ifndef RUNNER_EXPLORE_FINDINGS_H
#define RUNNER_EXPLORE_FINDINGS_H

#include "runner/explore/explore.h"

bool findings_have(const exploration *progress, const failure *fault);

/* Minimizes a draft into the folder, and lists it. A hang that does not last for the whole timeout
 * is none, and is left out. */
bool findings_add(exploration *progress, const draft *input, const failure *fault, rp_error *error);

#endif
