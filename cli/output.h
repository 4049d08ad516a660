/* What the commands print. Users' text is escaped, so that it cannot steer the terminal. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/command.h"
#include "recorder/checks/verdict.h"

#include <jansson.h>

/* One line on a stream. */
void print_line(FILE *stream, const char *format, ...) RP_PRINTF(2);

/* Prints "reprise: MESSAGE" on standard error, and returns the error's status. */
rp_status print_error(const rp_error *error);

/* Prints a value on standard output, and frees it. NULL stands for memory that ran out. */
rp_status print_json(json_t *value);

/* Prints the verdict on a file, as the request wants it, and returns its status. */
rp_status print_verdict(const request *asked, const char *file, const verdict *judged);

#endif
