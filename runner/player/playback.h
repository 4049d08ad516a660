/* The player while it plays back. */
#ifndef RUNNER_PLAYER_PLAYBACK_H
#define RUNNER_PLAYER_PLAYBACK_H

#include "runner/player/state.h"

/* Shows the view that is wanted, or has a run get it. */
void steer_playback(player *self);

#endif
