/* The game that a driver runs. */
#ifndef TEST_RUNNER_CHECKPOINTS_TARGET_H
#define TEST_RUNNER_CHECKPOINTS_TARGET_H

#include "common/text.h"
#include "runner/process/pool.h"

#include <inttypes.h>
#include <stdio.h>

/* The words are PLUGIN.so, CORE.so or PROGRAM..., up to a NULL. */
static inline job job_for_target(char *const *words)
{
    job model = {.options = {.fast = true, .disable_display = true}, .captures_output = true};
    if (text_ends_with(words[0], "_libretro.so"))
        model.options.core = words[0];
    else if (text_ends_with(words[0], ".so"))
        model.options.plugin = words[0];
    else
        model.program = words;
    return model;
}

static inline void print_use_of(const checkpoint_store *store)
{
    printf("%" PRIu64 " of %" PRIu64 " runs went on from a checkpoint\n",
           store->counts.runs_gone_on, store->counts.runs);
    printf("%zu of %" PRIu64 " checkpoints are kept\n", store->kept.count, store->counts.made);
    if (store->counts.refused > 0)
        printf("refused %" PRIu64 " times: %s\n", store->counts.refused,
               store->counts.last_refusal.message);
}

#endif
