/* How one run uses a store: it goes on from the best checkpoint there, and adds its own. */
#ifndef RUNNER_CHECKPOINTS_USE_H
#define RUNNER_CHECKPOINTS_USE_H

#include "recorder/checkpoint/messages.h"
#include "runner/checkpoints/history.h"
#include "runner/checkpoints/store.h"

/* For a run without a display or shifts. Zero uses none. A take-over goes on from the checkpoints
 * of plain replays, where it copies its source. Live play that is recorded leaves such checkpoints
 * too, whatever options.checkpoints says, and so changes only copies of files. */
typedef struct checkpoint_request {
    checkpoint_store *store;
    const run_history *history;
    uint64_t latest;    /* position from which it may go on; the recording must be longer */
    bool is_from_start; /* whatever the store has */
    bool *has_gone_on;  /* set to true where the run has, unless it is NULL */
} checkpoint_request;

typedef struct checkpoint_use {
    checkpoint_request request;
    uint32_t granted;
    bool has_sink;
    uint64_t earliest; /* position from which it goes on */
    uint64_t until;
    stored_run run;
    checkpoint *start; /* or NULL for a run from the game's start */
    process_id id;     /* of a run from there, or 0; the store's watchdog covers it */
    int offers;        /* the parent's end, or -1 */
} checkpoint_use;

/* The position from which a replay that is no take-over would go on now, or 0. */
uint64_t checkpoint_start_position(const checkpoint_request *request, const run_options *options);

/* Chooses where the run starts, makes its scratch folder, and puts the child's end of the channel
 * into the options. It must stay where it is, and checkpoint_use_end() must follow. */
bool checkpoint_use_begin(checkpoint_use *self, const checkpoint_request *request, bool is_engine,
                          run_options *options, char scratch[PATH_SIZE], rp_error *error);

/* Orders the run from `start`, and returns its id; or -1 where that checkpoint has failed. */
process_id checkpoint_use_go_on(checkpoint_use *self, const run_options *options, int output);

/* Takes what the run has offered. `game` is its process, or 0. */
void checkpoint_use_attend(checkpoint_use *self, process_id game);

/* Once the run has ended, and its scratch folder is no longer needed. */
void checkpoint_use_end(checkpoint_use *self, bool has_gone_on);

#endif
