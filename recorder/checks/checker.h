/* Compares each iteration's samples with the recorded checks. */
#ifndef RECORDER_CHECKS_CHECKER_H
#define RECORDER_CHECKS_CHECKER_H

#include "recorder/checks/sampler.h"

/* A zeroed one is ready, once `channels` is set. */
typedef struct checker {
    uint32_t channels;  /* those that count */
    uint32_t suspended; /* those of them that have no value for now */

    buffer field_names; /* those that the recording checks, each with its NUL */
    LIST(bool) counted; /* for each of the sampler's fields, whether it is one of them */

    /* Of the current block. */
    uint64_t digests[SAMPLED_CHANNEL_COUNT];
    uint32_t differed;
} checker;

typedef struct differences {
    uint32_t exact;    /* the channels that differ in this iteration */
    uint32_t in_block; /* those that differ somewhere in the block it ends, by their digest alone */
    uint32_t compared; /* all that were looked at */
    uint32_t used;     /* those of them with a value on either side */
} differences;

/* Takes the payload of a RECORD_CHECKED_FIELDS. */
void checker_set_fields(checker *self, rp_bytes names);

/* The value of the state's channel, without the fields that the game has gained since it was
 * recorded. */
uint64_t checker_hash_state(checker *self, const sampler *sampled);

differences checker_compare(checker *self, const check_block *recorded, uint64_t iteration,
                            const sampler *sampled, samples taken);

/* The name of a field that the recording checks and the game has never visited, or NULL. */
const char *checker_missing_field(const checker *self, const sampler *sampled);

void checker_clear(checker *self);

#endif
