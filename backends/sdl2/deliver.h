/* Turns the system's events back into SDL's: the reverse of backends/sdl/translate.h. */
#ifndef BACKENDS_SDL2_DELIVER_H
#define BACKENDS_SDL2_DELIVER_H

#include <reprise/sdl.h>

/* For the event that was polled last. False where SDL has none like it. */
bool restore_event(rp_system *system, const rp_event *input, SDL_Event *event);

#endif
