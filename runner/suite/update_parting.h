/* What an update says where it stores another play than the recorded one. */
#ifndef RUNNER_SUITE_UPDATE_PARTING_H
#define RUNNER_SUITE_UPDATE_PARTING_H

#include "runner/suite/update.h"

/* For an update with a whole draft: appends where the two plays part and how they end, with "; "
 * before it. Nothing where the gameplay is the same. */
void update_tell_parting(const update *self, char *out, size_t capacity);

#endif
