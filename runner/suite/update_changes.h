/* What the new version of a recording checks that the old one does not. */
#ifndef RUNNER_SUITE_UPDATE_CHANGES_H
#define RUNNER_SUITE_UPDATE_CHANGES_H

#include "runner/suite/update.h"

/* Appends a clause for each change of an update with a whole draft, with "; " before each. */
void update_list_changes(const update *self, char *out, size_t capacity);

/* Whether all that differs is that the game now draws from named sources, and did not before. */
bool update_only_gains_random(const update *self);

#endif
