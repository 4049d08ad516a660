/* A replay with seeks in it is a series of sessions. This is what they have in common: the cached
 * keyframes, how much has been checked, and the earliest failure. */
#ifndef VM_SEEK_H
#define VM_SEEK_H

#include "recorder/session/session.h"
#include "vm/loop.h"

/* A zeroed one is ready. */
typedef struct seek_state {
    keyframe_cache cache;
    bool keyframes_unfit;                 /* the recording's own do not fit the game any more */
    uint64_t checked_from, checked_until; /* the latest stretch that has run without a gap */
    bool audio_unchecked;
    bool has_failed;
    verdict failure;
} seek_state;

/* Moves a new session to the last keyframe that leaves `iteration` still to run. False where that
 * has spoilt the session; a new one will get further. */
bool seek_from_keyframe(seek_state *self, session *running, game_loop *loop, uint64_t iteration);

/* Lets a session run on to `iteration`. False where a keyframe is the quicker way, or the only. */
bool seek_by_running_on(seek_state *self, session *running, game_loop *loop, uint64_t iteration);

/* Takes note of how far a session has come. Returns the earliest failure so far, or NULL. */
const verdict *seek_follow(seek_state *self, const verdict *judged);

/* Makes the last session's verdict that of the whole run, and frees the state. */
void seek_end(seek_state *self, verdict *judged);

#endif
