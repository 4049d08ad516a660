/* Where a project's file is, and whether it may choose the code to run. */
#ifndef RUNNER_PROJECT_LOCATION_H
#define RUNNER_PROJECT_LOCATION_H

#include "common/os/path.h"

#define PROJECT_FILE "reprise.ini"
#define DEFAULT_RECORDINGS "tests"

#define COMMAND_KEY "command"
#define RECORDINGS_KEY "recordings"

/* The nearest reprise.ini in the working folder or above it, and its folder. False where there is
 * none. */
bool project_locate(char folder[PATH_SIZE], char file[PATH_SIZE]);

/* False, with an error, for the file of another user. */
bool project_check_owner(const char *folder, const char *file, rp_error *error);

#endif
