/* The game's own changes of the modifiers. */
#ifndef BACKENDS_LAYER_CONTROLS_H
#define BACKENDS_LAYER_CONTROLS_H

#include <stdint.h>

/* For each event. A modifier that a key has changed is no longer as the game has set it. */
void controls_follow_modifiers(uint32_t modifiers);

#endif
