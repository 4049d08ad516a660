/* A checkpoint: a copy of a run's process, with its files, that sleeps until the parent orders a
 * run. That run is a copy of the checkpoint. */
#ifndef RECORDER_CHECKPOINT_CHECKPOINT_H
#define RECORDER_CHECKPOINT_CHECKPOINT_H

#include "recorder/checkpoint/hooks.h"
#include "recorder/checkpoint/messages.h"

typedef struct checkpoint_plan {
    const run_options *options;
    const parent_link *link;
    int source;      /* the descriptor of the recording, or -1 */
    int sink;        /* of the file that it records into, or -1 */
    bool keeps_sink; /* each run gets a copy of that file; otherwise the checkpoint closes it */
    const checkpoint_hooks *const *hooks; /* up to a NULL */
    uint64_t position, elapsed_us;        /* see checkpoint_offer */
    bool disguises_files;                 /* the preload hides where they really are */
} checkpoint_plan;

/* Leaves a checkpoint and offers it to the parent, or tells that why there is none, and returns
 * false. It returns again, with true, in each run that goes on from there. Such a run has a link of
 * its own, and its order has replaced `order`. */
bool checkpoint_leave(const checkpoint_plan *plan, checkpoint_order *order);

/* Tells the parent that there is none, and why. */
void checkpoint_refuse(const run_options *options, const char *reason);

#endif
