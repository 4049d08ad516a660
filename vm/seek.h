/* Starts a replay at a keyframe. */
#ifndef VM_SEEK_H
#define VM_SEEK_H

#include "recorder/session/session.h"
#include "vm/loop.h"

/* A zeroed one is ready. */
typedef struct seek_state {
    bool keyframes_unfit; /* they do not fit the game any more */
    bool audio_unchecked;
} seek_state;

/* Moves a new session to the last keyframe that leaves `iteration` still to run. False where that
 * has spoilt the session; a new one will replay from the start. */
bool seek_from_keyframe(seek_state *self, session *running, game_loop *loop, uint64_t iteration);

/* Adds to the verdict what the seek has left unchecked for good. */
void seek_end(const seek_state *self, verdict *judged);

#endif
