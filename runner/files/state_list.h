/* The lists in which a recording says how a program's files were. They are text, with a line for
 * each path: its role, its time in nanoseconds, its mode in octal, its hash, and the path. */
#ifndef RUNNER_FILES_STATE_LIST_H
#define RUNNER_FILES_STATE_LIST_H

#include "backends/machine/files/table.h"
#include "common/os/path.h"
#include "recorder/session/file_finder.h"

#define STATE_LIST_NAME "files"
#define MAX_CARRIED_SIZE (256 * MIB) /* of the files from outside the home */

/* The folders with which files move, as when a project is checked out elsewhere. */
typedef enum base_kind { BASE_WORK, BASE_PROGRAM, BASE_COUNT } base_kind;

typedef struct base_folders {
    char paths[BASE_COUNT][PATH_SIZE];
} base_folders;

/* The working folder, and that of a command's first word. */
void base_folders_find(base_folders *out, const char *program);

/* Both lists of a recording. */
typedef struct state_lists {
    buffer changed, read;
    base_folders then, now;
} state_lists;

typedef struct listed_state {
    path_role role;
    int64_t time_ns;
    uint32_t mode;
    uint64_t hash;
    char path[PATH_SIZE];
} listed_state;

/* Clear the lists also after a failure. */
bool state_lists_read(state_lists *lists, file_finder *finder, const recording *from,
                      const char *program, rp_error *error);
void state_lists_clear(state_lists *lists);

/* Takes the next state from a list that has been read. False past the last. */
bool state_list_take(cursor *list, listed_state *state);

/* Gives each of the places where a listed file may be now, for 0 and the numbers that follow. */
bool state_lists_place(const state_lists *lists, const char *path, size_t *number,
                       char out[PATH_SIZE]);

void state_list_put(buffer *list, const listed_state *state);
void state_list_put_bases(buffer *list, const base_folders *bases);

/* Of a plain file, or else 0. Of a very large one, it covers the size and the start. */
uint64_t state_hash_of(const char *path);

#endif
