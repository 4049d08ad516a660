/* Follows a game through the ways in which it leaves its process without exit(). */
#ifndef BACKENDS_PRELOAD_EXEC_H
#define BACKENDS_PRELOAD_EXEC_H

#include <stdbool.h>

/* For the process that has just opened the session, with the handle of the library that did so.
 * True where the session goes on from an earlier process. */
bool exec_follow_session(void *library);

/* For a run that goes on from a checkpoint, and so holds the session now. */
void exec_follow_copy(void);

#endif
