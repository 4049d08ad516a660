/* What the new version of a recording holds that the old one lacks altogether. */
#ifndef RUNNER_SUITE_UPDATE_ADDITIONS_H
#define RUNNER_SUITE_UPDATE_ADDITIONS_H

#include "runner/suite/update.h"

/* Appends a clause for the new channels, fields, marks and ignored rectangles of an update with a
 * whole draft, with "; " before each. */
void update_list_additions(const update *self, char *out, size_t capacity);

#endif
