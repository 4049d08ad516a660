/* An audit: replays one run under changed conditions, to see whether it depends on any of them. */
#ifndef RUNNER_AUDIT_AUDIT_H
#define RUNNER_AUDIT_AUDIT_H

#include "runner/audit/conditions.h"

typedef enum audit_outcome {
    AUDIT_NOT_TRIED,
    AUDIT_HOLDS,
    AUDIT_FAILS,
    AUDIT_MASKED /* it fails, but no earlier than with nothing changed, which proves nothing */
} audit_outcome;

typedef struct audit_finding {
    audit_outcome outcome;
    char change[CHANGE_TEXT_SIZE]; /* what was done, or why it was not tried */
    verdict judged;                /* of the replay that failed first */
    const char *hint;              /* the usual cause of a failure, or NULL */
    uint64_t restored_at;          /* the first iteration after that replay's keyframe, or 0 */
    bool unrestorable;             /* that keyframe did not load */
} audit_finding;

typedef struct audit {
    verdict overall; /* an error here means that the findings are incomplete */
    audit_finding findings[CONDITION_COUNT];
} audit;

/* Audits the headless replay that a job describes. The file is not changed. */
void audit_run(audit *self, const job *replay);

#endif
