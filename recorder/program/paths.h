/* The path hook, for a program that opens its saves and settings itself. */
#ifndef RECORDER_PROGRAM_PATHS_H
#define RECORDER_PROGRAM_PATHS_H

#include "common/os/watchdog.h"
#include "common/system.h"

/* Set the first four, which may be zero, and leave the rest zero. */
typedef struct path_map {
    const char *own_home;       /* the program's */
    const char *given_home;     /* --home */
    const char *scratch_parent; /* which `reprise` removes even after it has killed the program */
    bool needs_watchdog;        /* to remove the scratch folder, where there is no such parent */
    char scratch[PATH_SIZE];
    process_id watchdog;

    /* For each file: what the game calls it, what the recording does, and where it is. */
    string_list asked, names, answers;
} path_map;

/* See rp_path(). */
const char *paths_resolve(path_map *self, rp_system *system, const char *path);

/* Makes the scratch folder, unless it is there. */
bool paths_make_scratch(path_map *self, rp_error *error);

/* Also removes the scratch folder. */
void paths_clear(path_map *self);

#endif
