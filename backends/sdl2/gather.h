/* Live input: empties SDL's own queue into the system. */
#ifndef BACKENDS_SDL2_GATHER_H
#define BACKENDS_SDL2_GATHER_H

#include <reprise/reprise.h>

/* The setup's `gather`. */
void live_gather(void *user, rp_system *system);

void live_forget(void);

#endif
