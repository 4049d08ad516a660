/* The files that a run has used, for a sink that is opened later. */
#ifndef RECORDER_SESSION_KEPT_FILES_H
#define RECORDER_SESSION_KEPT_FILES_H

#include "recorder/recording.h"
#include "recorder/session/sink.h"

/* A zeroed one is empty. */
typedef struct kept_files {
    file_set used; /* the saves without their bytes, which the source has */
    bool has_failed;
} kept_files;

/* False where it has one of that kind and name already. */
bool kept_files_add(kept_files *self, const embedded_file *file);

/* Gives them to a sink, and the source's carried files, which hold until the parent replaces them.
 * With `takes_all`, its other saves, pins and game data are added too. */
bool kept_files_store(kept_files *self, const recording *source, bool takes_all, sink *out,
                      rp_error *error);

/* For a restart of the game. */
void kept_files_visit(kept_files *self, rp_state *state);

void kept_files_clear(kept_files *self);

#endif
