/* What the calls for joysticks share with those for game controllers. */
#ifndef BACKENDS_LAYER_JOYSTICKS_H
#define BACKENDS_LAYER_JOYSTICKS_H

#include "backends/layer/layer.h"

/* Of all devices, once the input that is due has arrived. */
int joystick_count(void);

/* NULL where there is no such device, with SDL's error set. */
game_pad *joystick_at(device_key key);

/* Counts one more open, in one of the pad's two counts. */
void joystick_open(game_pad *pad, int *opens);

/* What the game has been told of a handle's controls. */
const pad_controls *joystick_controls(const void *handle);

#endif
