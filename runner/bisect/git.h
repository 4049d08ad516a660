/* Runs git. */
#ifndef RUNNER_BISECT_GIT_H
#define RUNNER_BISECT_GIT_H

#include "runner/external/external.h"

enum { COMMIT_ID_SIZE = 65 };

/* Runs git in a folder, with the arguments up to a NULL. Its output loses its last line break. */
bool git_run(printed *out, rp_error *error, const char *folder, ...) __attribute__((sentinel));

/* The full id of the commit that a name stands for. */
bool git_find_commit(char out[COMMIT_ID_SIZE], const char *folder, const char *name,
                     rp_error *error);

/* Removes the variables with which a hook or an alias would lead git to the user's repository and
 * index from any folder. */
bool git_forget_repository(const char *folder, rp_error *error);

#endif
