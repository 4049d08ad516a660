/* What a run has been given up to each position, as one number. Two runs with the same number at a
 * position are in the same state there, so either can go on from a checkpoint of the other. */
#ifndef RUNNER_CHECKPOINTS_HISTORY_H
#define RUNNER_CHECKPOINTS_HISTORY_H

#include "common/list.h"

#include <stdint.h>

typedef struct history_step {
    uint64_t position; /* the first that has this key */
    uint64_t key;
} history_step;

/* A zeroed one is that of a recording which is never changed. */
typedef struct run_history {
    LIST(history_step) steps;
    bool failed; /* memory ran out */
} run_history;

/* Adds the hash of something that the run has been given by then. Positions must not decrease. */
void history_add(run_history *self, uint64_t position, uint64_t hash);

/* Replaces a history. False where memory ran out. */
bool history_copy(run_history *self, const run_history *original);

/* Makes all positions after this one differ from those of any history with another `branch`. */
void history_branch(run_history *self, uint64_t position, uint64_t branch);

uint64_t history_key(const run_history *self, uint64_t position);

/* The last position at which both have the same key; UINT64_MAX where they never differ. */
uint64_t history_last_shared(const run_history *first, const run_history *second);

void history_clear(run_history *self);

#endif
