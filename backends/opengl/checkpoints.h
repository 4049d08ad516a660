/* Keeps OpenGL's contexts current in a run that goes on from a checkpoint. */
#ifndef BACKENDS_OPENGL_CHECKPOINTS_H
#define BACKENDS_OPENGL_CHECKPOINTS_H

#include "recorder/checkpoint/hooks.h"

extern const checkpoint_hooks opengl_checkpoint_hooks;

#endif
