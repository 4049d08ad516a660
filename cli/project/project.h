/* A project: the folder of a reprise.ini, and what that file says. */
#ifndef CLI_PROJECT_PROJECT_H
#define CLI_PROJECT_PROJECT_H

#include "common/flags.h"
#include "runner/project/location.h"

/* One use of a flag, which a key stands for. */
typedef struct project_flag {
    const flag *described;
    char *value; /* of no meaning for a switch */
} project_flag;

/* Its paths are absolute, unless its folder is the working one. A zeroed one may be cleared. */
typedef struct project {
    char folder[PATH_SIZE]; /* "" where there is no project */
    bool is_here;
    char file[PATH_SIZE], recordings[PATH_SIZE];
    char directory[PATH_SIZE]; /* where a program runs, as an absolute path; or "" */
    string_list command;       /* whose program is relative to the folder; it may be empty */
    LIST(project_flag) flags;
} project;

/* Fills in the folder and the file of a zeroed project, from the nearest reprise.ini in the working
 * folder or above it. False where there is none. Another user's is none, and gets a warning. */
bool project_find(project *self);

/* A path that the file names, as it is from the working folder. */
bool project_path(const project *self, char out[PATH_SIZE], const char *path, rp_error *error);

void project_clear(project *self);

#endif
