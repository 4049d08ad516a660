/* A backtrace as lines of text. */
#ifndef RUNNER_REPORT_BACKTRACE_TEXT_H
#define RUNNER_REPORT_BACKTRACE_TEXT_H

#include "common/list.h"
#include "recorder/checks/verdict.h"

#include <stdio.h>

/* Adds a line for each frame, such as "jump at hero.c:88", and then what is missing. They hold
 * users' text as it is. */
void backtrace_add_lines(string_list *lines, const backtrace_list *stack);

/* Prints those, indented and escaped, to stand below the message of a crash or a hang. */
void backtrace_print(FILE *stream, const backtrace_list *stack);

#endif
