/* Judges a recording's expectations. Only the first that fails is told. */
#ifndef RECORDER_CHECKS_EXPECTATION_CHECKER_H
#define RECORDER_CHECKS_EXPECTATION_CHECKER_H

#include "recorder/checks/sampler.h"
#include "recorder/checks/verdict.h"

/* Set the pointers, and zero the rest. */
typedef struct expectation_checker {
    const rp_system *system;
    const sampler *sampled;
    verdict *judged;
    rp_state whole_state; /* for fields that are not checked */
} expectation_checker;

/* Takes the payload of a RECORD_EXPECT. True where the verdict has changed. */
bool expectation_check(expectation_checker *self, rp_bytes payload);

void expectation_checker_clear(expectation_checker *self);

#endif
