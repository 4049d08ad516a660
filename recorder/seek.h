/* Seeking: a replay goes on from a keyframe instead of from the start. */
#ifndef RECORDER_SEEK_H
#define RECORDER_SEEK_H

#include "recorder/session.h"

/* Moves a replay that has no sink, and whose game is between two steps, to the last keyframe that
 * leaves `iteration` still to run. Where there is none, nothing changes. False where the keyframe
 * does not fit the game any more, which then has to be started again. */
bool seek_keyframe(session *self, uint64_t iteration);

#endif
