/* Which files a command runs, and how they are shared out among machines. */
#ifndef RUNNER_SUITE_SELECTION_H
#define RUNNER_SUITE_SELECTION_H

#include "common/error.h"
#include "common/list.h"

typedef struct selected_file {
    char *path;
    char *name, *notes; /* from its header, or NULL */
    bool uses_core;
    uint64_t iterations; /* 0 where it cannot be read */
} selected_file;

typedef LIST(selected_file) selection;

/* Fills an empty selection with the files that are named, whether or not they exist, and with the
 * .rpr and .rps files anywhere below the folders; each once. Clear it even after a failure. */
bool selection_gather(selection *files, const string_list *paths, rp_error *error);

/* Keeps the part that "K/N" names. The parts depend only on the files' paths and lengths. */
bool selection_keep_shard(selection *files, const char *shard, rp_error *error);

/* The files' indices, to be freed. Equal lengths go by their paths. NULL where memory ran out. */
size_t *selection_longest_first(const selection *files);

void selection_clear(selection *files);

#endif
