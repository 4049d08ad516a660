/* The one touch screen that a game may see. */
#ifndef BACKENDS_LAYER_TOUCH_H
#define BACKENDS_LAYER_TOUCH_H

#include "backends/layer/layer.h"

enum { TOUCH_ID = 1 };

bool touch_screen_exists(void);
bool touch_is_screen(SDL_TouchID device);

void touch_gather(rp_system *system, const SDL_TouchFingerEvent *event);
void touch_deliver(const rp_event *input);

/* At a take-over: lifts the fingers of the replay. */
void touch_lift_all(rp_system *system);

#endif
