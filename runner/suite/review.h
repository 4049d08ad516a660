/* What an update looks like: the pictures and fields of both versions at a few moments. */
#ifndef RUNNER_SUITE_REVIEW_H
#define RUNNER_SUITE_REVIEW_H

#include "runner/suite/good_build.h"
#include "runner/suite/moments.h"
#include "runner/suite/selection.h"
#include "runner/suite/update.h"

/* A zeroed one has no moments. */
typedef struct review {
    moments chosen;
    char troubles[VERSION_COUNT][VERDICT_MESSAGE_SIZE]; /* why a replay was of less use, or "" */
} review;

/* Fills a zeroed one for an update that is prepared, but not committed, and that must outlive it.
 * It takes one replay, and one more of the known-good build, unless that is NULL. A file that is
 * neither updated nor refused gets no moments. */
void review_gather(review *self, const update *prepared, const selected_file *file,
                   const good_build *good);
void review_clear(review *self);

#endif
