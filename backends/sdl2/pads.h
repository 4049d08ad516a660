/* The recording's pads, which a game opens as game controllers or as joysticks. */
#ifndef BACKENDS_SDL2_PADS_H
#define BACKENDS_SDL2_PADS_H

#include <reprise/sdl.h>

#define PAD_NAME "Game controller"

enum { JOYSTICK_BUTTON_COUNT = RP_PAD_UP }; /* from there on they are the hat */

/* The pad's number, or -1 for a handle of SDL's. */
int pad_number(const void *handle);

/* All zero where there is no such pad. */
rp_pad pad_at(int number);

/* The directions that are held, as SDL_HAT_ bits. */
Uint8 pad_hat(int number);

/* The joystick event that comes before this controller event. False where the game has never
 * opened the pad as a joystick, or where the event is of another kind. */
bool pad_joystick_event(const SDL_Event *original, SDL_Event *event);

#endif
