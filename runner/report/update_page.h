/* The HTML report of `update`. It grows file by file, so that no file's pictures have to be kept.
 */
#ifndef RUNNER_REPORT_UPDATE_PAGE_H
#define RUNNER_REPORT_UPDATE_PAGE_H

#include "runner/suite/review.h"

enum { OUTCOME_COUNT = UPDATE_REFUSED + 1 };

/* The caller fills in the first part, and zeroes the rest. */
typedef struct update_page {
    const selection *files;
    bool is_dry_run;
    bool has_good_build;

    char path[PATH_SIZE];
    size_t added;
    size_t counts[OUTCOME_COUNT];
    buffer rows[OUTCOME_COUNT], cards[OUTCOME_COUNT];
} update_page;

/* Makes the folder, and fails unless the page can be written there. */
bool update_page_open(update_page *self, const char *folder, rp_error *error);

/* Adds the next of the files. */
void update_page_add(update_page *self, const update *done, const review *seen);

/* Writes the page, and frees what it holds. */
bool update_page_save(update_page *self, rp_error *error);

/* The outcome for people, which in a dry run may be "would be updated". */
const char *update_outcome_text(update_outcome outcome, bool is_dry_run);

#endif
