/* Copies a whole process, threads included. fork() would leave the other threads behind, have libc
 * take their stacks back, and run the handlers of every library that has asked for that. */
#ifndef COMMON_OS_PROCESS_COPY_H
#define COMMON_OS_PROCESS_COPY_H

#include "common/os/process.h"

/* Stops all other threads where they sleep, and blocks this one's signals. False with the reason
 * where the process cannot be copied now, and then nothing has changed. */
bool os_freeze(rp_error *error);

/* For a frozen process: makes a copy that is a child of `parent`, and leads a process group. That
 * process is this one's parent, or has called os_adopt_orphans(). It returns 0 in the copy, which
 * is frozen too and has only this thread; -1 where it fails; and otherwise the copy's id, where
 * this process is a child of `parent`. */
process_id os_copy_frozen(process_id parent);

/* Gives a copy its other threads again, still stopped. It then dies if its parent does. */
bool os_restore_threads(void);

/* Lets the threads go on. */
void os_thaw(void);

#endif
