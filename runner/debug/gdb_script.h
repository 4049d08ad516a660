/* The commands that gdb runs once it has attached to a replay. */
#ifndef RUNNER_DEBUG_GDB_SCRIPT_H
#define RUNNER_DEBUG_GDB_SCRIPT_H

#include "observers/debugger_stop.h"

#include <reprise/engine.h>

/* Appends those that take the run on to the game's next instruction. `engine` is NULL for a
 * program; otherwise the run is a fork of this process, with its functions at the same addresses.
 */
void gdb_script_put(buffer *out, const debugger_stop *stop, const rp_engine *engine,
                    uint64_t iteration);

#endif
