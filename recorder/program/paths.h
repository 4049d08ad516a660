/* The path hook, for a program that opens its saves and settings itself. */
#ifndef RECORDER_PROGRAM_PATHS_H
#define RECORDER_PROGRAM_PATHS_H

#include "common/os/path.h"
#include "common/system.h"

/* Set the first three, which may be NULL, and leave the rest zero. */
typedef struct path_map {
    const char *own_home;       /* the program's */
    const char *given_home;     /* --home */
    const char *scratch_parent; /* which `reprise` removes even after it has killed the program */
    char scratch[PATH_SIZE];

    /* For each file: what the game calls it, what the recording does, and where it is. */
    string_list asked, names, answers;
} path_map;

/* See rp_path(). */
const char *paths_resolve(path_map *self, rp_system *system, const char *path);

/* Also removes the scratch folder. */
void paths_clear(path_map *self);

#endif
