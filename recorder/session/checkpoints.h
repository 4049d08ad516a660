/* When a run leaves a checkpoint, and how its session goes on from one with another source. */
#ifndef RECORDER_SESSION_CHECKPOINTS_H
#define RECORDER_SESSION_CHECKPOINTS_H

#include "recorder/session/plan.h"

/* Leaves one if it is due. The iteration must not have begun, or else be the first and not have
 * polled. */
void checkpoints_pass(session *self);

/* A new program would get the options of the first run. So a run that has gone on from a checkpoint
 * ends here, and its parent replays it from the start. One that is live keeps its recording. */
void checkpoints_prepare_restart(session *self);

void checkpoints_clear(session *self);

#endif
