/* Empties SDL's own queue into the system. */
#ifndef BACKENDS_LAYER_GATHER_H
#define BACKENDS_LAYER_GATHER_H

#include <reprise/reprise.h>

/* The setup's `gather`. */
void gather_input(void *user, rp_system *system);

#endif
