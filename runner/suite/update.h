/* The update of one recording: a new version with this build's checks, unless that hides a
 * regression. */
#ifndef RUNNER_SUITE_UPDATE_H
#define RUNNER_SUITE_UPDATE_H

#include "runner/suite/rewrite.h"
#include "runner/suite/shift_trial.h"

typedef enum update_outcome {
    UPDATE_UPDATED,
    UPDATE_UNCHANGED,
    UPDATE_SKIPPED,
    UPDATE_REFUSED
} update_outcome;

/* The caller fills in the first part, and zeroes the rest. */
typedef struct update {
    job replay; /* of the file, without a display */
    bool accepts_gameplay;
    bool may_upgrade;
    const char *draft_path; /* of a dry run, which writes nothing beside the file; or NULL */

    summary before;
    bool has_rules;
    bool unwatches; /* some of the file's variables */
    bool upgrades;  /* the file, which has older rules */
    verdict judged; /* of this build against the old file */
    shift_trial shifts;
    bool moves_input; /* along with those shifts */
    bool postpones;   /* the sound and the timers too */
    bool has_draft;
    rewrite draft; /* the new version, which even a refused update may have */
    update_outcome outcome;
    rp_status status;
    char reason[2 * VERDICT_MESSAGE_SIZE];
} update;

/* Replays the file and decides on the outcome, but changes nothing yet. */
void update_prepare(update *self);

/* Puts the new version into place, if that is the outcome. A failure makes it a refusal. */
void update_commit(update *self);

/* Removes a new version that is not in place. */
void update_clear(update *self);

/* "updated", "unchanged", "skipped" or "refused" */
const char *update_outcome_name(update_outcome outcome);

/* Appends a clause for each change of an update with a whole draft, with "; " before each. */
void update_list_changes(const update *self, char *out, size_t capacity);

/* The same for where the new version parts from the old and how both end, if it is another play. */
void update_tell_parting(const update *self, char *out, size_t capacity);

/* Whether all that differs is that the game now draws from named sources, and did not before. */
bool update_only_gains_random(const update *self);

#endif
