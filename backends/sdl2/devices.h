/* Turns SDL2's events into ours, for the VM's windows and for the layer. */
#ifndef BACKENDS_SDL2_DEVICES_H
#define BACKENDS_SDL2_DEVICES_H

#include "backends/sdl/devices.h"
#include "backends/sdl/viewport.h"

/* Delivers the input in one of SDL's events, and opens and closes gamepads as it says. A key may
 * bring a change of the locks with it, and a click a move to its place. An event that is no input
 * or changes nothing, or whose pad has no number, delivers nothing. The view is NULL where the
 * mouse is in game pixels already. */
void devices_handle(input_devices *self, const viewport *view, const SDL_Event *event);

#endif
