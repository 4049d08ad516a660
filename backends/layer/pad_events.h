/* Carries out the input of pads and joysticks, and sends the events that SDL would. */
#ifndef BACKENDS_LAYER_PAD_EVENTS_H
#define BACKENDS_LAYER_PAD_EVENTS_H

#include "backends/layer/layer.h"

/* For an event of a pad or a joystick. */
void pad_events_deliver(const rp_event *input);

/* Tells the game of each control that has changed, if it has the device open. */
void pad_events_catch_up(game_pad *pad);

/* Announces the attached devices to a subsystem that has just started. */
void pad_events_announce(bool as_controllers);

#endif
