/* The recordings of a program that records every run. */
#ifndef RECORDER_PROGRAM_KEPT_RUNS_H
#define RECORDER_PROGRAM_KEPT_RUNS_H

#include "common/os/path.h"

/* Names the game's next one, and removes the oldest, so that with it there are at most `count`. */
bool kept_runs_make_room(char out[PATH_SIZE], const char *game, uint32_t count, rp_error *error);

#endif
