/* A suite as people watch it: a line for each file, a bar on a terminal, and a summary. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "cli/progress.h"
#include "runner/suite/suite.h"

typedef struct console {
    const suite *watched;
    bool quiet; /* standard output is meant for a program */
    progress_line bar;
    bool coloured;
} console;

/* Takes over the suite's callbacks. */
void console_attach(console *self, suite *watched, bool quiet);
void console_print_summary(console *self);

#endif
