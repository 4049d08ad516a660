/* Records the real joysticks that are no game controllers. */
#ifndef BACKENDS_LAYER_GATHER_JOYSTICKS_H
#define BACKENDS_LAYER_GATHER_JOYSTICKS_H

#include "backends/layer/layer.h"

/* Does nothing for an event of another device. */
void gather_joystick_event(rp_system *system, const SDL_Event *event);

/* At a take-over: releases what the replay holds, and plugs in the player's own joysticks. */
void gather_joysticks_anew(rp_system *system);

#endif
