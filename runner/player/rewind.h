/* Rewinds and slots. These do nothing in playback. */
#ifndef RUNNER_PLAYER_REWIND_H
#define RUNNER_PLAYER_REWIND_H

#include "runner/player/state.h"

/* Each pauses at the earlier place. One that follows another under way goes further back. */
void player_rewind(player *self, rewind_step step);
void player_rewind_to_slot(player *self, size_t slot);

/* Keeps the position in the next slot. */
void player_keep_slot(player *self);

#endif
