/* The state of the keyboard and the mouse, as SDL's calls give it. */
#ifndef BACKENDS_SDL2_CONTROLS_H
#define BACKENDS_SDL2_CONTROLS_H

#include <reprise/sdl.h>

/* To be told of every event that is polled. */
void controls_note(const rp_event *input);

/* The mouse buttons, as SDL_BUTTON() numbers them. */
Uint32 controls_button_mask(const rp_input *controls);

#endif
