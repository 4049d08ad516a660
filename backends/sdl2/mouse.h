/* Where a game pixel is in its window. */
#ifndef BACKENDS_SDL2_MOUSE_H
#define BACKENDS_SDL2_MOUSE_H

#include "backends/layer/layer.h"

/* The window may be NULL. */
SDL_Point mouse_point_of(const game_window *window, SDL_Point pixel);

#endif
