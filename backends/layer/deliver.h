/* Turns the system's events back into SDL's: the reverse of backends/sdl/devices.h. */
#ifndef BACKENDS_LAYER_DELIVER_H
#define BACKENDS_LAYER_DELIVER_H

#include <reprise/reprise.h>

/* Moves every event that is due into the game's queue. False where there was none. */
bool deliver_input(rp_system *system);

#endif
