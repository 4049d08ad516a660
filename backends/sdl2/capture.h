/* Hands an SDL surface to the system as the iteration's picture. */
#ifndef BACKENDS_SDL2_CAPTURE_H
#define BACKENDS_SDL2_CAPTURE_H

#include <reprise/sdl.h>

/* Ends the iteration. The surface may have any format; NULL is the same picture again. */
void capture_present(rp_system *system, SDL_Surface *surface);

#endif
