/* A window's place on the desktop. */
#ifndef BACKENDS_SDL2_PLACEMENT_H
#define BACKENDS_SDL2_PLACEMENT_H

#include "backends/sdl2/layer.h"

/* Takes SDL's SDL_WINDOWPOS_ values too. A side that is undefined stays as it is. */
void placement_move(game_window *window, int x, int y);

#endif
