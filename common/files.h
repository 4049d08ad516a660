/* The files that a game reads and writes. Each is fetched once, from the disk or through the tap,
 * and from then on the game sees the copy in memory. */
#ifndef COMMON_FILES_H
#define COMMON_FILES_H

#include "common/file_set.h"
#include "common/units.h"

#define MAX_FILE_SIZE (32 * MIB)
#define MAX_GAME_DATA_SIZE (1024 * MIB)
enum { FILE_NAME_SIZE = 1024 };

/* True for a relative name that stays inside its folder. */
bool file_name_is_safe(const char *name);

/* False with an error where a file that starts like this is only a pointer of Git LFS. */
bool file_is_fetched(const char *path, rp_bytes start, rp_error *error);

/* True in a replay. After a keyframe it stays true in live play, since a replay of that play would
 * also show the user's files to the iterations that were skipped. */
bool saves_are_recalled(const rp_system *system);

/* The one route by which a save reaches a run, whichever way the game reads it: from the recording
 * in a replay and otherwise from `path`, which may be NULL, and on into the new recording. False
 * where there is none, with an error unless it simply does not exist. */
bool save_fetch(rp_system *system, const char *name, const char *path, buffer *out,
                rp_error *error);

#endif
