/* The player: plays a recording back or records one, with seeks, take-overs and rewinds. The game,
 * of whatever kind, runs headless in a series of child processes. The player has no window, and
 * its owner shows what it holds. */
#ifndef RUNNER_PLAYER_PLAYER_H
#define RUNNER_PLAYER_PLAYER_H

#include "runner/player/recording.h"
#include "runner/player/replayed.h"
#include "runner/player/rewind.h"

/* The memory for checkpoints, in bytes, where the user has named none. */
uint64_t player_usual_budget(void);

/* The job has a replay, a file to record, or both for a take-over. What it
 * points to must outlive the player, which must not move. Close it even after a failure. */
bool player_open(player *self, const job *work, uint64_t checkpoint_budget, rp_error *error);

/* Ends the runs, and gives the verdict of them all. */
void player_close(player *self, verdict *judged);

/* Attends to the runs for at most that long. */
void player_step(player *self, uint64_t longest_us);

/* The player closes once the run has ended. A rewind is finished first, unless this is repeated. */
void player_stop(player *self);

#endif
