/* Tells the processes that a game starts for its own ends from those of its launcher. */
#ifndef BACKENDS_PRELOAD_HELPERS_H
#define BACKENDS_PRELOAD_HELPERS_H

#include <stdbool.h>

/* Before main(), in a process that has the options: whether it is a helper, and so is to run as it
 * would without the preload. */
bool helpers_include_self(void);

/* Before main(), in a process that links SDL2: other programs that it starts are helpers, even
 * before it has opened the session. */
void helpers_claim_children(void);

/* Whether the process with this id has done that. */
bool helpers_are_claimed_by(int process_id);

#endif
