/* Window events travel in a recording as RP_EVENT_CUSTOM: the code is SDL_WINDOWEVENT, the value
 * says which one, and x and y are its data. Focus is an event of the system's own. */
#ifndef BACKENDS_SDL2_WINDOW_EVENTS_H
#define BACKENDS_SDL2_WINDOW_EVENTS_H

#include <reprise/sdl.h>

void window_event_record(rp_system *system, const SDL_WindowEvent *event);

/* Fills in a zeroed event, unless the input is a custom event of another kind. */
void window_event_restore(rp_system *system, const rp_event *input, SDL_WindowEvent *event);

#endif
