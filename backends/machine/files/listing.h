/* A folder's entries as the game sees them: with the diverted files, and in byte order. */
#ifndef BACKENDS_MACHINE_FILES_LISTING_H
#define BACKENDS_MACHINE_FILES_LISTING_H

#include <dirent.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct listing {
    DIR *stream;
    struct dirent64 *entries;
    size_t count, capacity, position;
    struct listing *next;
} listing;

/* That of an open folder, or NULL. */
listing *listing_find(DIR *stream);

/* The same, but it is read if there is none. NULL for a folder of the system. */
listing *listing_read(DIR *stream);

void listing_forget(DIR *stream);

/* Of a real path, for a caller within Reprise. */
bool listing_is_empty(const char *folder);

#endif
