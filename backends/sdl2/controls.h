/* The state of the keyboard and the mouse, as SDL's calls give it. */
#ifndef BACKENDS_SDL2_CONTROLS_H
#define BACKENDS_SDL2_CONTROLS_H

#include <reprise/sdl.h>

/* The mouse buttons, as SDL_BUTTON() numbers them. */
Uint32 controls_button_mask(const rp_input *controls);

#endif
