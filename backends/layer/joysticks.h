/* What the calls for joysticks share with those for game controllers. */
#ifndef BACKENDS_LAYER_JOYSTICKS_H
#define BACKENDS_LAYER_JOYSTICKS_H

#include "backends/layer/layer.h"

/* The device with that index. NULL where there is none, with SDL's error set. */
game_pad *joystick_at(int index);

/* Counts one more open, in one of the pad's two counts. */
void joystick_open(game_pad *pad, int *opens);

/* What the game has been told of a handle's controls. */
const pad_controls *joystick_controls(const void *handle);

#endif
