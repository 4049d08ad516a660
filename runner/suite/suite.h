/* Replays many files, and looks more closely at those that fail. */
#ifndef RUNNER_SUITE_SUITE_H
#define RUNNER_SUITE_SUITE_H

#include "observers/snapshot.h"
#include "runner/process/pool.h"
#include "runner/suite/area_search.h"
#include "runner/suite/evidence.h"
#include "runner/suite/good_build.h"
#include "runner/suite/pixel_trial.h"
#include "runner/suite/selection.h"
#include "runner/suite/shift_trial.h"

/* A failure is replayed again, to see one iteration. */
typedef enum rerun_kind {
    RERUN_NOW,        /* this build, where it first went wrong */
    RERUN_GOOD,       /* the known-good build there */
    RERUN_SCREENSHOT, /* this build, where the recording has a screenshot to compare with */
    RERUN_COUNT
} rerun_kind;

typedef struct rerun {
    struct file_result *owner;
    uint64_t iteration;
    snapshot seen;
} rerun;

/* One file of a suite. */
typedef struct file_result {
    struct suite *owner;
    const selected_file *file;
    uint64_t progress; /* in iterations */
    verdict judged;
    char *output; /* or NULL; of a child that passed, only the warnings */

    shift_trial *shifts; /* while it runs */
    evidence found;
    rerun reruns[RERUN_COUNT];
    size_t pending_reruns;
    bool fields_are_exact; /* the verdict's fields come from the known-good build */
    pixel_trial pixels;    /* against that build, where the file could only compare calls */
    small_area to_ignore;  /* where only the picture differs, and only there */
    char *against_trouble; /* why that build was of no use, or NULL */
} file_result;

/* The caller fills in the first part, and zeroes the rest. */
typedef struct suite {
    const selection *files;
    job model;           /* for each file: the options, the program and the timeout */
    size_t width;        /* as for pool_new() */
    const char *against; /* a known-good program or library, or NULL */
    bool wants_pictures;
    bool strict;
    bool split;
    void *user;
    void (*on_progress)(void *user);
    void (*on_result)(void *user, const file_result *done);

    file_result *results; /* one for each file, in their order */
    size_t finished;
    uint64_t wall_us;
    pool *workers;
    good_build good;
} suite;

/* Runs every file, the longest first. Clear the suite even after a failure. */
bool suite_run(suite *self, rp_error *error);
void suite_clear(suite *self);

/* The exit status that one file calls for, and that all of them do. */
rp_status file_status(const file_result *done);
rp_status suite_status(const suite *self);

/* Of two exit statuses, the one that counts. */
rp_status graver_status(rp_status first, rp_status second);

/* Such as "12 match, 1 diverged". */
enum { TALLY_TEXT_SIZE = 256 };
const char *suite_tally(const suite *self, char out[TALLY_TEXT_SIZE]);

#endif
