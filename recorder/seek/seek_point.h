/* Seeking: a replay goes on from a keyframe instead of from the start. */
#ifndef RECORDER_SEEK_SEEK_POINT_H
#define RECORDER_SEEK_SEEK_POINT_H

#include "recorder/session/session.h"

/* Which keyframes a seek may use: those that leave these iterations still to run. */
typedef struct seek_limits {
    uint64_t recorded; /* for the recording's own */
    uint64_t cached;   /* for those of the plan's cache */
} seek_limits;

/* The iteration that seek_keyframe() would go on with; 0 where there is no keyframe. */
uint64_t seek_nearest(const session *self, seek_limits limits);

/* Moves a replay that has no sink, and whose game has just been created, to the last keyframe
 * within the limits. Where there is none, nothing changes. False where the keyframe does not fit
 * the game any more, which then has to be started again. */
bool seek_keyframe(session *self, seek_limits limits);

#endif
