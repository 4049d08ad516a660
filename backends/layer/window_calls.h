/* What the two SDLs' ways to create and destroy a window have in common. */
#ifndef BACKENDS_LAYER_WINDOW_CALLS_H
#define BACKENDS_LAYER_WINDOW_CALLS_H

#include "backends/layer/layer.h"

/* Has SDL create a window as the game has requested it, but with these flags. */
typedef SDL_Window *window_maker(const void *request, window_flags flags);

SDL_Window *window_open(window_maker *make, const void *request, SDL_Rect area, window_flags flags);
void window_close(game_window *known);

#endif
