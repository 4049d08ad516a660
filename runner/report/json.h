/* A verdict as JSON. */
#ifndef RUNNER_REPORT_JSON_H
#define RUNNER_REPORT_JSON_H

#include "recorder/checks/verdict.h"

#include <jansson.h>

/* A new object, or NULL where memory ran out. */
json_t *report_json(const char *file, const verdict *judged);

/* The same for its members `checked`, `screen_by`, `warnings`, `shifts` and the next two alone. */
json_t *checked_json(const verdict *judged);

/* The same for `backtrace` and `backtrace_note`. */
json_t *backtrace_json(const backtrace_list *stack);

/* The same for an array of the channels' names. */
json_t *channels_json(uint32_t channels);

#endif
