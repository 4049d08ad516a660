/* What the files of the player ask of each other. */
#ifndef RUNNER_PLAYER_PARTS_H
#define RUNNER_PLAYER_PARTS_H

#include "runner/player/player.h"

/* ---- replayed.c ---- */

/* Replays that file from now on. `path` may be the player's own. */
bool replayed_open(player *self, const char *path, rp_error *error);

/* Forgets all that it knows of the game after that position. */
void replayed_branch(player *self, uint64_t position);

/* Begins anew where something else has changed the file. */
void replayed_follow_changes(player *self);

/* A job that gets to the position as quickly as it can, and the position from which it starts. */
job replayed_job_to(player *self, uint64_t position, uint64_t *start);

/* Replaces the run that counts. False where it could not be started, which closes the player. */
bool player_start_run(player *self, job work, run_listener listener, uint64_t shown_from);

void player_show(player *self, game_view *view);

/* ---- playback.c and recording.c ---- */

void steer_playback(player *self);
void steer_recording(player *self);

/* Starts the run that the player's job describes. */
void start_recording(player *self);

#endif
