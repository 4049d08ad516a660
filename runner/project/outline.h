/* What has to be known of a project to list it. Its other keys are for the commands to check. */
#ifndef RUNNER_PROJECT_OUTLINE_H
#define RUNNER_PROJECT_OUTLINE_H

#include "runner/project/location.h"

typedef struct project_outline {
    char recordings[PATH_SIZE]; /* the folder, as an absolute path */
    char command[PATH_SIZE];    /* as the file has it, or "" */
} project_outline;

/* Reads the reprise.ini of a folder, whose path is absolute, if it is the user's own. */
bool project_outline_read(project_outline *self, const char *folder, rp_error *error);

#endif
