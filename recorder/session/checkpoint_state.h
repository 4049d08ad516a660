/* What a session keeps for its checkpoints. */
#ifndef RECORDER_SESSION_CHECKPOINT_STATE_H
#define RECORDER_SESSION_CHECKPOINT_STATE_H

#include "recorder/checkpoint/hooks.h"
#include "recorder/checkpoint/messages.h"

typedef struct checkpoint_state {
    const checkpoint_hooks *hooks[MAX_CHECKPOINT_HOOKS + 1]; /* up to a NULL */
    uint64_t last_at_us;    /* by os_now_us(); 0 before the first */
    uint64_t elapsed_us;    /* from the start up to then */
    uint64_t cost_us;       /* of the last */
    uint64_t last_clock_us; /* the game's, at the last */

    /* In a run that has gone on from one, the session's plan points to these. */
    checkpoint_order order;
    run_options options;
    recording *replayed;
} checkpoint_state;

#endif
