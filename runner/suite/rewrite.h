/* A replay that records a new version of its own file, with this build's checks and pixel checks.
 */
#ifndef RUNNER_SUITE_REWRITE_H
#define RUNNER_SUITE_REWRITE_H

#include "common/os/file.h"
#include "recorder/summary.h"
#include "runner/process/job.h"

typedef struct rewrite {
    output_file file; /* for the caller to commit */
    verdict judged;
    summary made;  /* of the new file */
    bool is_whole; /* it has all of the old one's iterations, and no fault */
} rewrite;

/* Screenshots and keyframes go where the old file has them, unless the job adds screenshots;
 * marks and the end get theirs too. The new file is meant for `path`, or for the old one's place
 * where that is NULL. Whether or not it has run, the verdict says how it went. Clear it in any
 * case. */
void rewrite_run(rewrite *self, const job *replay, const summary *old, const char *path);

/* Removes the new file, unless it has been committed. */
void rewrite_clear(rewrite *self);

#endif
