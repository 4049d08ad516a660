/* Hands a run over to the program that a game replaces itself with by exec. The library exports the
 * hooks for the preload, but they are no part of the public interface. */
#ifndef RECORDER_PROGRAM_RESTART_H
#define RECORDER_PROGRAM_RESTART_H

#include "common/bytes.h"

/* Before the exec. Returns the descriptor that the option restart-descriptor is to name, beside all
 * options that this process was given; or -1 where the run is over. */
int rp_restart_begin(rp_system *system);

/* After an exec that has failed. */
void rp_restart_cancel(rp_system *system, int descriptor);

/* For the new program: takes the session's position. False where another process has it. */
bool restart_take(int descriptor, buffer *position);

#endif
