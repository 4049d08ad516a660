/* The list of the game's windows. */
#ifndef BACKENDS_LAYER_WINDOW_H
#define BACKENDS_LAYER_WINDOW_H

#include "backends/layer/layer.h"

/* NULL for a window that the layer does not answer for. */
game_window *window_of(const SDL_Window *handle);

/* NULL where the list is full or memory has run out, which fails the run. */
game_window *window_add(SDL_Window *handle, window_flags flags, extent size);

void window_set_flag(game_window *window, window_flags flag, bool is_set);
void window_drop_surface(game_window *window);

/* For a window that SDL is about to destroy. */
void window_forget(game_window *window);
void window_forget_all(void);

/* The window that input goes to, or NULL where there is none; and its id, or 0. */
game_window *window_for_input(void);
Uint32 window_id(void);

/* The size of its picture in game pixels, which is the logical size where there is one. */
extent window_game_size(const game_window *window);

/* Where those lie, in a window of that size. */
rectangle window_game_area(const game_window *window, extent within);

/* Whether it is a full screen that leaves the display's mode alone. */
static inline bool window_covers_desktop(const game_window *window)
{
    return (window->flags & SDL_WINDOW_FULLSCREEN_DESKTOP) == SDL_WINDOW_FULLSCREEN_DESKTOP &&
           !(IS_SDL3 && window->mode.width);
}

bool window_has_logical_size(const game_window *window);

/* False where it is too large to be checked, which fails the run and sets SDL's error. */
bool window_size_is_allowed(extent size);

#endif
