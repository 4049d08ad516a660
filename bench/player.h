/* Generated input, which depends on nothing but the iteration. */
#ifndef BENCH_PLAYER_H
#define BENCH_PLAYER_H

#include <reprise/reprise.h>

/* The RetroPad's buttons that are held in an iteration, a bit each. */
uint32_t player_retropad(uint64_t iteration);

/* Pushes the changes since the iteration before: the same buttons on a pad, and for a game that is
 * played with the mouse, a pointer that wanders and clicks. */
void player_push(rp_system *system, bool uses_mouse);

#endif
