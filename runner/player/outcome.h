/* What all the runs of a player come to. */
#ifndef RUNNER_PLAYER_OUTCOME_H
#define RUNNER_PLAYER_OUTCOME_H

#include "recorder/checks/verdict.h"

/* A zeroed one has had no run. */
typedef struct outcome {
    bool has_verdict, has_failed;
    verdict best;    /* of the run that has recorded last, or else that has checked most */
    verdict failure; /* the earliest */
} outcome;

/* True where it is earlier than the one that was known. */
bool outcome_note_failure(outcome *self, const verdict *judged);

void outcome_note_replay(outcome *self, const verdict *judged);
void outcome_note_recording(outcome *self, const verdict *judged);

/* The position after the iteration of the failure, or 0 where there is none. */
uint64_t outcome_failure_position(const outcome *self);

void outcome_conclude(const outcome *self, verdict *judged);

#endif
