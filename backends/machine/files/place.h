/* Decides which file a call of libc gets. While the game is played it changes the real files, whose
 * first states are kept. A replay changes copies in the scratch folder instead. */
#ifndef BACKENDS_MACHINE_FILES_PLACE_H
#define BACKENDS_MACHINE_FILES_PLACE_H

#include <limits.h>
#include <stdbool.h>

/* What a call does with its path; a set of these. With none, it only looks. */
enum {
    USE_CHANGES = 1 << 0,        /* a file that exists there */
    USE_CREATES = 1 << 1,        /* where nothing exists */
    USE_REMOVES_FILE = 1 << 2,   /* or a link */
    USE_REMOVES_FOLDER = 1 << 3, /* if it is empty */
    USE_MOVES = 1 << 4,          /* whatever is there */
    USE_ALTERS = 1 << 5,         /* its mode, owner, times or attributes */
    USE_APPENDS = 1 << 6,        /* and changes nothing else */
    USE_LINK_ITSELF = 1 << 7
};

typedef struct place {
    const char *path; /* to be passed on, with the same folder */
    bool is_skipped;  /* the call would alter a real folder, and is only to seem to succeed */
    char storage[PATH_MAX];
} place;

/* Takes a path as openat() does. False, with errno, where the call is to fail. */
bool place_find(place *out, int folder, const char *path, unsigned use);

/* For a call that only looks, which is never denied. */
const char *place_look(place *out, int folder, const char *path, unsigned use);

/* For exec(), which gets no diverted file, since a recording must not choose the program. */
const char *place_program(place *out, const char *path);

/* Whether a call that alters an open file is only to seem to succeed, since that is a real one. */
bool place_skips_altering(int descriptor);

/* Passes on the result of a change, and tells the user where a confined replay was denied it. */
int place_report(int result, const char *path);

#endif
