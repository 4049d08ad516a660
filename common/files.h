/* The files that a game reads and writes. Each is fetched once, from the disk or through the tap,
 * and from then on the game sees the copy in memory. */
#ifndef COMMON_FILES_H
#define COMMON_FILES_H

#include "common/bytes.h"
#include "common/list.h"
#include "common/units.h"

#define MAX_FILE_SIZE (32 * MIB)
#define MAX_GAME_DATA_SIZE (1024 * MIB)
enum { FILE_NAME_SIZE = 1024, MAX_FILES = 4096 };

typedef enum file_kind {
    FILE_SAVE,
    FILE_PIN,
    FILE_GAME_DATA /* the tap sees its size and hash, 8 bytes each, instead of its bytes */
} file_kind;

typedef struct known_file {
    file_kind kind;
    char *name;
    buffer bytes;
    bool exists;
    bool written;
} known_file;

typedef struct file_set {
    LIST(known_file) known;
    bool sealed; /* the user's saves are neither read nor written */
    bool allow_changed_data;
    bool data_changed;   /* and that was allowed */
    rp_error disk_error; /* the first save that did not reach the disk */
} file_set;

/* True for a relative name that stays inside its folder. */
bool file_name_is_safe(const char *name);

void files_visit(file_set *files, rp_state *state);
void files_clear(file_set *files);

#endif
