/* Builds one commit in a work tree, and replays a recording with it. */
#ifndef RUNNER_BISECT_TRIAL_H
#define RUNNER_BISECT_TRIAL_H

#include "runner/bisect/git.h"
#include "runner/bisect/work_tree.h"
#include "runner/process/job.h"

enum { SUBJECT_SIZE = 256 };

typedef enum commit_outcome { COMMIT_GOOD, COMMIT_BAD, COMMIT_SKIPPED } commit_outcome;

typedef struct tried_commit {
    char id[COMMIT_ID_SIZE];
    char subject[SUBJECT_SIZE];
    commit_outcome outcome;
    verdict judged; /* of a skipped one, an error that says why */
} tried_commit;

/* What the trials of all commits share. A zeroed one may be cleared. */
typedef struct commit_trial {
    const work_tree *tree;
    const char *build;
    char build_folder[PATH_SIZE];
    printed build_log; /* of the last build, if that failed */

    job replay; /* with the work tree's paths */
    const char *file;
    buffer recorded;
    char copy[PATH_SIZE];
    string_list program, allowed, paths;
} commit_trial;

/* Reads the job's file as it is now. The tree must be open. */
bool commit_trial_prepare(commit_trial *self, const work_tree *tree, const job *replay,
                          const char *build, const char *build_folder, rp_error *error);

/* Fills in the outcome and the verdict of the commit with that id. */
void commit_trial_run(commit_trial *self, tried_commit *tried);

void commit_trial_clear(commit_trial *self);

/* The word of `git bisect` for it. */
const char *commit_outcome_name(commit_outcome outcome);

#endif
