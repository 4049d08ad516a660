/* What is known of the files that a game uses. It stands in a file of the scratch folder, which
 * `reprise`, the game and its helpers all map, so it takes no lock and needs libc alone. */
#ifndef BACKENDS_MACHINE_FILES_TABLE_H
#define BACKENDS_MACHINE_FILES_TABLE_H

#include "common/os/scratch.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>
#include <sys/types.h>

/* In the scratch folder. */
#define SCRATCH_TABLE "table"
#define SCRATCH_OUTSIDE "outside" /* the diverted files, each below it at its own path */
#define SCRATCH_FIRST "first"     /* each changed file as it first was, named by its note's index */

/* Names the scratch folder to the helpers of the game. */
#define SCRATCH_VARIABLE "REPRISE_SCRATCH"

enum {
    MAX_PATH_NOTES = 1 << 16,
    TABLE_SLOTS = 2 * MAX_PATH_NOTES,
    TABLE_TEXT_SIZE = 1 << 23,
    MAX_ALLOWED_PATHS = 64
};

typedef enum path_role {
    PATH_READ,    /* or merely looked for */
    PATH_CHANGED, /* so that its first state is kept, with all that is below it */
    PATH_DENIED,  /* the game has tried to change it, and may not */
    PATH_IN_HOME  /* a file that the home began with, by its name there */
} path_role;

typedef struct path_note {
    uint32_t text;
    path_role role;
    uint32_t mode;       /* as it first was, with its type; 0 where there was nothing */
    int64_t time_ns;     /* of its last change before the run */
    uint64_t stamp;      /* of the real one when it was first seen: see file_stamp() */
    uint64_t copy_stamp; /* of its diverted copy when that was made by the game, or 0 */
    uint64_t names;      /* a hash of a folder's entries when it was first listed, or 0 */
    bool is_used;        /* by this run */
    bool is_diverted;    /* it and all below it are in SCRATCH_OUTSIDE */
    bool is_rewritten;   /* and not merely appended to */
    bool is_named;       /* to the user */
} path_note;

typedef struct file_time {
    _Atomic uint64_t inode; /* a hash of its numbers, or 0 */
    int64_t time_ns;
    uint64_t told_inode; /* or 0 for the real one: see table_follow_copy() */
} file_time;

typedef struct file_table {
    /* From `reprise`. */
    bool diverts; /* changes to copies, as in a replay */
    bool is_confined, keeps_first;
    int counter_lock;   /* a descriptor to lock before coverage counters are read */
    int64_t started_ns; /* by the file system's clock */
    uint64_t seed;
    uint32_t recording; /* the text of the path that is recorded into */
    uint32_t allowed_count;
    uint32_t allowed[MAX_ALLOWED_PATHS]; /* the same for --allow-write */

    int64_t date_ns; /* at the start */
    int64_t now_ns;  /* as the game last told, for its helpers */
    pid_t game_id;   /* the real one */
    bool has_game;   /* which does not link the library */
    bool has_changes, has_overflowed;
    _Atomic uint32_t made_up_names;

    _Atomic uint32_t count, text_size;
    _Atomic uint32_t slots[TABLE_SLOTS]; /* each 1 more than the index of a note, or 0 */
    path_note notes[MAX_PATH_NOTES];
    file_time times[TABLE_SLOTS];
    char text[TABLE_TEXT_SIZE];
} file_table;

/* That of a scratch folder, or NULL. */
file_table *table_map(const char *scratch, bool creates);
void table_unmap(file_table *table);

uint32_t table_count(const file_table *table);

/* Where the text is full, it adds "". A confined process may have written anything, so a text is
 * never trusted to end. */
uint32_t table_add_text(file_table *table, const char *text);
const char *table_text(const file_table *table, uint32_t place);

/* The note on the first `length` bytes of a path, or NULL. */
path_note *table_find(file_table *table, const char *path, size_t length);

/* The note on a path, which is `first` if it is new. NULL where the table is full. */
path_note *table_note(file_table *table, const char *path, path_note first);

/* The deepest note at or above a path that has the role PATH_CHANGED, or NULL. */
path_note *table_find_changed(file_table *table, const char *path);

bool table_allows(const file_table *table, const char *path);

/* The time of a file's last change, as the game is to see it. */
int64_t table_time(file_table *table, const struct stat *status);
void table_set_time(file_table *table, const struct stat *status, int64_t time_ns);

/* In the table of a copied scratch folder: gives the copy of a file the time of its original. One
 * that the game has open also keeps its inode's number, by which SQLite tells whether it has moved.
 */
void table_follow_copy(file_table *table, const struct stat *original, const struct stat *copy,
                       bool is_open);
uint64_t table_inode(file_table *table, const struct stat *status);

/* Changes when a file is written or replaced. 0 where there is none. It follows no link. */
uint64_t file_stamp(const char *path);

/* The permissions of a diverted copy. It belongs to the user, who may have written the real file as
 * a member of its group. */
static inline mode_t copy_permissions(uint32_t mode)
{
    return (mode & ACCESSPERMS) | (S_ISDIR(mode) ? S_IRWXU : S_IRUSR) |
           (mode & (S_IWGRP | S_IWOTH) ? S_IWUSR : 0);
}

int64_t time_in_ns(struct timespec time);

/* Whether a file holds coverage counters, which a replay has to write and the game never reads. */
bool path_holds_counters(const char *path);

#endif
