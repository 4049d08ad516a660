/* Works out the conditions that a run starts from. */
#ifndef RECORDER_SESSION_START_H
#define RECORDER_SESSION_START_H

#include "recorder/session/plan.h"

/* Fills a zeroed header: from the replayed one or else from the machine, with the options on top.
 * It must be cleared even after a failure. */
bool start_header(header *head, const session_plan *plan, rp_error *error);

/* Says how the version, the platform and the arguments differ; "" where they do not. */
void start_compare_circumstances(const header *recorded, const header *now, char *out,
                                 size_t capacity);

/* Where the game's data is not at its recorded path, looks for it near the recording. False where
 * memory ran out. */
bool start_find_moved_game(header *head, const char *recording_path);

/* Whether a replay with these options would store other checks than the recording has. */
bool start_changes_checks(const header *recorded, const run_options *options);

#endif
