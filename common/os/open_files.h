/* The descriptors and the shared memory of a process, which a copy of it must not share with it.
 * The process has a folder of its own, and each copy gets a copy of that. */
#ifndef COMMON_OS_OPEN_FILES_H
#define COMMON_OS_OPEN_FILES_H

#include "common/os/path.h"

#include <stdint.h>
#include <sys/stat.h>

typedef enum open_file_kind {
    OPEN_INSIDE,  /* the folder */
    OPEN_OUTSIDE, /* for reading */
    OPEN_UNNAMED, /* such as that of tmpfile() */
    OPEN_OUTPUT,  /* standard output or standard error */
    OPEN_TWIN     /* made by dup() */
} open_file_kind;

typedef struct open_file {
    int descriptor;
    open_file_kind kind;
    int flags;
    bool closes_on_exec;
    int64_t offset;
    int twin;   /* the earlier descriptor */
    char *name; /* from the folder on, or NULL */
    struct stat status;
} open_file;

typedef struct shared_mapping {
    void *start;
    size_t size;
    int protection;
    int64_t offset;
    char *name;     /* of a file in the folder, or else... */
    int descriptor; /* ...one that is passed over */
} shared_mapping;

typedef struct open_files {
    LIST(open_file) files;
    LIST(shared_mapping) mappings;
    char *working_folder; /* from the folder on, or NULL where it is not in there */
} open_files;

/* Fills a zeroed one. The path of the folder has no links. The caller replaces the descriptors that
 * are passed over, and their mappings then follow. False with the reason where something cannot be
 * copied. */
bool open_files_list(open_files *self, const char *folder, const int *passed_over, size_t count,
                     rp_error *error);
void open_files_clear(open_files *self);

/* In a copy: opens and maps each again, with the copy's own folder and output. */
bool open_files_reopen(const open_files *self, const char *folder, int output, rp_error *error);

/* The name of a file in the folder that is open for both reading and writing, or NULL. */
const char *open_files_find_updated(const open_files *self);

/* The bytes that the copies of files without a name take. */
uint64_t open_files_unnamed_size(const open_files *self);

/* Whether one of the descriptors is of the file with that name in the folder. */
bool open_files_include(const open_files *self, const char *name);

#endif
