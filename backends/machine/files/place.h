/* Decides which file a call of libc gets. While the game is played it changes the real files, whose
 * first states are kept. A replay changes copies in the scratch folder instead. */
#ifndef BACKENDS_MACHINE_FILES_PLACE_H
#define BACKENDS_MACHINE_FILES_PLACE_H

#include <limits.h>
#include <stdbool.h>

/* What a call does with its path; a set of these. With none, it only looks. */
enum {
    USE_CHANGES = 1 << 0, /* what exists there */
    USE_CREATES = 1 << 1, /* where nothing exists */
    USE_UNLINKS = 1 << 2, /* what exists there, so that its folder has to be writable */
    USE_READS = 1 << 3,   /* as well as changing it */
    USE_LINK_ITSELF = 1 << 4
};

typedef struct place {
    const char *path; /* to be passed on, with the same folder */
    char storage[PATH_MAX];
} place;

/* Takes a path as openat() does. False, with errno, where the call is to fail. */
bool place_find(place *out, int folder, const char *path, unsigned use);

/* For a call that only looks, which is never denied. */
const char *place_look(place *out, int folder, const char *path, unsigned use);

/* Passes on the result of a change, and tells the user where a confined replay was denied it. */
int place_report(int result, const char *path);

#endif
