/* Changes a recording or a script, for `reprise edit` and for the watch panel. */
#ifndef RECORDER_EDIT_H
#define RECORDER_EDIT_H

#include "recorder/filter.h"

/* False for a pipe or a device, which must not be opened for an edit. */
bool edit_check_path(const char *path, rp_error *error);

/* Puts the payload of a RECORD_EXPECT in its place among the expectations that are to be added.
 * Fails with RP_BAD_USAGE where the recording does not finish that iteration. */
bool edit_queue_expectation(record_queue *added, const summary *found, uint64_t iteration,
                            rp_bytes payload, rp_error *error);

/* Writes a new file by a plan that has a header and a queue, and renames it to `output`. A script
 * stays a script. An expectation that the file has already is not added again. */
bool edit_write(const recording *opened, const summary *found, const filter_plan *plan,
                const char *output, rp_error *error);

/* Adds one such payload to a recording or a script, to hold after an iteration. After a failure
 * the file is as it was, and the error names it. */
bool edit_add_expectation(const char *path, uint64_t iteration, rp_bytes payload, rp_error *error);

#endif
