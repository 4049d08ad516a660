/* Shrinks a failing recording or script by delta debugging. */
#ifndef RUNNER_MINIMIZE_MINIMIZE_H
#define RUNNER_MINIMIZE_MINIMIZE_H

#include "runner/minimize/shrink.h"

/* Writes the smallest run that fails as the file does: a script if the name ends in .rps. The
 * result does not depend on how many runs go on at a time. A file that does not fail is
 * RP_BAD_USAGE. */
bool minimize(minimization *progress, const char *path, const char *output, rp_error *error);

#endif
