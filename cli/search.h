/* What the commands explore and minimize share: their trials, their limit and their progress line.
 */
#ifndef CLI_SEARCH_H
#define CLI_SEARCH_H

#include "cli/command.h"
#include "runner/minimize/minimize.h"

#include <jansson.h>

typedef struct search_console {
    const request *asked;
    size_t columns; /* of standard error; 0 where it is no terminal */
    uint64_t shown_at_us;
    bool shows_line;
} search_console;

search_console search_console_for(const request *asked);

/* On standard error: in place on a terminal, and elsewhere as a line now and then. */
void search_show_progress(search_console *self, const char *format, ...) RP_PRINTF(2);
void search_hide_progress(search_console *self);

/* One that is ready for trials_open(). */
trial_runner search_lab(const request *asked);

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

#endif
