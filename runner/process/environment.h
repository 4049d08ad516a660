/* The variables that an unmodified program starts with, which are the same for every user. */
#ifndef RUNNER_PROCESS_ENVIRONMENT_H
#define RUNNER_PROCESS_ENVIRONMENT_H

#include "common/error.h"

/* For a child that is about to become the program. `library` is the path of the preload. */
bool environment_prepare(const char *scratch, const char *library, uint32_t rules, rp_error *error);

#endif
