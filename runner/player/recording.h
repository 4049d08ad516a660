/* The player while it records. */
#ifndef RUNNER_PLAYER_RECORDING_H
#define RUNNER_PLAYER_RECORDING_H

#include "runner/player/state.h"

/* Goes on live from the position, into a new file. It is paused there. */
void player_take_over(player *self);

/* These do nothing in playback. */
void player_give_input(player *self, const rp_event *event);
void player_advance(player *self); /* pauses, or goes one iteration on */
void player_add_mark(player *self);

/* Ends the recording, and plays it back, paused at its end. */
void player_play_back(player *self);

/* ---- For the rest of the player ---- */

/* Starts the run that the player's job describes. */
void start_recording(player *self);

/* Whether the file still has its name. If not, the user is told. */
bool recording_is_in_place(player *self);

/* Takes over the place that a rewind is going to, whose take has been kept. */
void record_from_target(player *self);

void steer_recording(player *self);

#endif
