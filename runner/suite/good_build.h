/* The known-good build that --against names: a program, a plug-in or a core. */
#ifndef RUNNER_SUITE_GOOD_BUILD_H
#define RUNNER_SUITE_GOOD_BUILD_H

#include "runner/process/job.h"

typedef struct good_build {
    const char *path;
    LIST(char *) program;
} good_build;

/* Fills a zeroed one. It takes the place of the program under test, which may be NULL, and gets the
 * same arguments. Clear it even after a failure. */
bool good_build_prepare(good_build *self, const char *path, char *const *program, rp_error *error);
void good_build_clear(good_build *self);

/* Makes a job run on it. */
void good_build_apply(const good_build *self, job *work, bool uses_core);

#endif
