/* Replays a recording of an unmodified game on a build that has gained the hooks since. The preload
 * then stays at work, so that the game sees the machine that it saw when it was recorded. */
#ifndef BACKENDS_PRELOAD_HOOKS_H
#define BACKENDS_PRELOAD_HOOKS_H

#include <stdbool.h>

/* Whether this process is such a replay. */
bool hooks_are_newer_than_recording(void);

/* Makes the game's calls of the hooks do what the code that they have replaced did. */
void hooks_redirect(void);

#endif
