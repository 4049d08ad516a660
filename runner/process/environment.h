/* The variables that an unmodified program starts with, which are the same for every user. */
#ifndef RUNNER_PROCESS_ENVIRONMENT_H
#define RUNNER_PROCESS_ENVIRONMENT_H

#include "recorder/session/options.h"

/* For a child that is about to become the program. `library` is the path of the preload. */
bool environment_prepare(const run_options *options, const char *library, rp_error *error);

#endif
