/* Takes what the preload knows of its process into a run that goes on from a checkpoint. */
#ifndef BACKENDS_PRELOAD_CHECKPOINTS_H
#define BACKENDS_PRELOAD_CHECKPOINTS_H

#include "recorder/checkpoint/hooks.h"

extern const checkpoint_hooks preload_checkpoint_hooks;

#endif
