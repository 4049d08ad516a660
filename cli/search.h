/* What the commands explore and minimize share. */
#ifndef CLI_SEARCH_H
#define CLI_SEARCH_H

#include "cli/command.h"
#include "cli/progress.h"
#include "runner/minimize/minimize.h"

#include <jansson.h>

/* One that is ready for trials_open(). */
trial_runner search_trials(const request *asked);

/* When --seconds will have passed. */
uint64_t search_deadline_us(const request *asked);

/* "8 events in 12 iterations" */
enum { RUN_SIZE_TEXT_SIZE = 80 };
const char *run_size_text(char out[RUN_SIZE_TEXT_SIZE], run_size size);
json_t *run_size_json(run_size size);

/* The `result` with which `reprise test` reports it. */
const char *failure_result_name(const failure *found);

/* Warns that a file did not fail in each of its replays. */
void search_warn_unsteady(const char *path);

/* Says how much the checkpoints were used, or why the game could seldom be copied. That depends on
 * timing, and so is no part of the result. */
void search_tell_of_checkpoints(const trial_runner *runs);

#endif
