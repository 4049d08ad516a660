/* The observer that holds a run at the start of the iteration of its argument, until a debugger has
 * attached. The id of the process that may start one is the first of the further arguments. */
#ifndef OBSERVERS_DEBUGGER_STOP_H
#define OBSERVERS_DEBUGGER_STOP_H

#include "observers/observers.h"

enum { MAX_STOP_FRAMES = 64 };

/* Where the run waits. */
typedef struct debugger_stop {
    int process, thread;
    size_t frame_count;
    uint64_t frames[MAX_STOP_FRAMES]; /* return addresses, from the innermost on */
} debugger_stop;

/* Reads a MESSAGE_DEBUGGER_STOP. False where it is malformed. */
bool debugger_stop_decode(debugger_stop *stop, rp_bytes payload);

#endif
