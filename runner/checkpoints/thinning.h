/* Keeps a store within its budget. */
#ifndef RUNNER_CHECKPOINTS_THINNING_H
#define RUNNER_CHECKPOINTS_THINNING_H

#include "runner/checkpoints/store.h"

/* Counts in a checkpoint that has just been added. Any that has no users may be removed, that one
 * too. */
void thinning_make_room(checkpoint_store *store, checkpoint *added);

/* The one without users that is worth least, or NULL. */
checkpoint *thinning_choose(const checkpoint_store *store);

#endif
