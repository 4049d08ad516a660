/* A window's place on the desktop. */
#ifndef BACKENDS_LAYER_PLACEMENT_H
#define BACKENDS_LAYER_PLACEMENT_H

#include "backends/layer/layer.h"

#define GRAB_FLAGS (SDL_WINDOW_MOUSE_GRABBED | SDL_WINDOW_KEYBOARD_GRABBED)

/* The window may be NULL. */
SDL_Point placement_position(const game_window *window);

/* Takes SDL's SDL_WINDOWPOS_ values too. A side that is undefined stays as it is. */
void placement_move(game_window *window, int x, int y);

#endif
