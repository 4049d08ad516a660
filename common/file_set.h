/* The copies in memory of the files that a game has used. */
#ifndef COMMON_FILE_SET_H
#define COMMON_FILE_SET_H

#include "common/bytes.h"
#include "common/list.h"

enum { MAX_FILES = 4096 };

typedef enum file_kind {
    FILE_SAVE,
    FILE_PIN,
    FILE_GAME_DATA, /* the tap sees its size and hash, 8 bytes each, instead of its bytes */

    /* Of an unmodified program. `reprise` adds these once it has ended. */
    FILE_OUTSIDE,   /* one outside the home that it has changed, as it first was */
    FILE_STATES,    /* the times and the modes of those, and which did not exist */
    FILE_READ_LIST, /* the times and the hashes of those that it has only read */
    FILE_KIND_COUNT
} file_kind;

static inline bool file_is_carried(file_kind kind)
{
    return kind >= FILE_OUTSIDE;
}

typedef struct known_file {
    file_kind kind;
    char *name;
    buffer bytes;
    bool exists;
    bool written;
    bool is_identified; /* game data whose hash the recording holds */
} known_file;

typedef struct file_set {
    LIST(known_file) known;
    bool allow_changed_data;
    bool is_restored; /* from a keyframe, so the game may have asked for files that are not here */
    bool has_given_real_path; /* of a save, by rp_path() */
    bool data_changed;        /* and that was allowed */
    rp_error disk_error;      /* the first save that did not reach the disk */
    rp_error pin_change; /* why a recorded pin was not used; for the recorder to tell, and clear */
} file_set;

/* NULL where there is no such file, or no room to add it. Adding one moves the others. */
known_file *file_set_find(const file_set *files, file_kind kind, const char *name);
known_file *file_set_find_or_add(file_set *files, file_kind kind, const char *name);

void file_set_visit(file_set *files, rp_state *state);
void file_set_clear(file_set *files);

#endif
