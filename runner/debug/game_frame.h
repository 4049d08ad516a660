/* Finds the game's own code on the stack of a run that waits for a debugger. */
#ifndef RUNNER_DEBUG_GAME_FRAME_H
#define RUNNER_DEBUG_GAME_FRAME_H

#include "observers/debugger_stop.h"

/* The address at which the waiting thread, or else the main one, returns to the game, or 0. In the
 * VM only a plug-in counts as the game, since all else there is one program with Reprise. */
uint64_t game_frame_find(const debugger_stop *stop, bool is_in_vm);

#endif
