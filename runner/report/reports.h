/* The results of a suite that has run, for other programs and for a browser. */
#ifndef RUNNER_REPORT_REPORTS_H
#define RUNNER_REPORT_REPORTS_H

#include "runner/suite/suite.h"

#include <stdio.h>

void report_tap(const suite *results, FILE *stream);
bool report_junit(const suite *results, const char *path, rp_error *error);

/* Writes index.html, which needs no other file, into a folder. */
bool report_html(const suite *results, const char *folder, rp_error *error);

#endif
