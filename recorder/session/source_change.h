/* Gives a run that goes on from a checkpoint another recording, whose input has been the same so
 * far. Its checks may be others, or cut into other blocks. */
#ifndef RECORDER_SESSION_SOURCE_CHANGE_H
#define RECORDER_SESSION_SOURCE_CHANGE_H

#include "recorder/session/playback.h"

/* The old recording must still be open, unless the run has been live. Where the new one has other
 * checks so far, the verdict starts anew. In iteration 0, which has begun, the run takes the new
 * events. False where the recording ends too early, or memory ran out. */
bool playback_change_source(playback *self, const recording *from, const run_options *options);

#endif
