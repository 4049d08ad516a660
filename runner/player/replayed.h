/* What a player replays, and the runs that get to a position in it. */
#ifndef RUNNER_PLAYER_REPLAYED_H
#define RUNNER_PLAYER_REPLAYED_H

#include "runner/draft/draft.h"
#include "runner/player/state.h"

/* Replays a draft of the source from now on, whose input has changed from that iteration on. */
void player_use_draft(player *self, const draft *edited, uint64_t first_iteration);

/* Replays the source again. */
void player_drop_draft(player *self);

/* For an expectation that has been added to the source. */
void player_follow_expectation(player *self, uint64_t iteration);

/* Makes a file with new checks the source. `path` may be the player's own. */
void player_use_file(player *self, const char *path);

/* The headless replay of the source. */
job player_replay_job(const player *self);

/* ---- For the rest of the player ---- */

/* Makes that file the source. `path` may be the player's own. */
bool replayed_open(player *self, const char *path, rp_error *error);

/* Forgets all that it knows of the game after that position. */
void replayed_branch(player *self, uint64_t position);

/* Begins anew where something else has changed the file, and says whether it has. */
bool replayed_follow_changes(player *self);

/* A job that gets to the position as quickly as it can, and the position from which it starts. */
job replayed_job_to(player *self, uint64_t position, uint64_t *start);

/* Replaces the run that counts. False where it could not be started, which closes the player. */
bool player_start_run(player *self, job work, run_listener listener, uint64_t shown_from);

#endif
