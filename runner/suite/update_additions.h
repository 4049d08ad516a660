/* What the new version of a recording holds that the old one lacks altogether. */
#ifndef RUNNER_SUITE_UPDATE_ADDITIONS_H
#define RUNNER_SUITE_UPDATE_ADDITIONS_H

#include "runner/suite/rewrite.h"

/* Appends a clause for the new channels, fields, marks and ignored rectangles of a whole draft,
 * with "; " before each. `path` and `old` are of the file that it would replace. */
void update_list_additions(const char *path, const summary *old, const rewrite *draft, char *out,
                           size_t capacity);

#endif
