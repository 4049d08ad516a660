/* The game's first window, as the game sees it: the same on every machine. */
#ifndef BACKENDS_SDL2_WINDOW_H
#define BACKENDS_SDL2_WINDOW_H

#include "backends/sdl2/canvas.h"

enum { DESKTOP_WIDTH = 1024, DESKTOP_HEIGHT = 768, REFRESH_RATE_HZ = 60 };

typedef struct hooked_window {
    SDL_Window *window; /* or NULL */
    extent size;
    Uint32 flags;
    game_canvas canvas;
    SDL_Renderer *renderer; /* that draws on the canvas, or NULL */
    bool wants_vsync;
} hooked_window;

hooked_window *window_state(void);

/* 0 where there is no window. */
Uint32 window_id(void);

/* False where the game names a surface of its own, or draws with OpenGL. */
bool window_uses_canvas(void);

/* Whether rp_sdl_check_surface() was called; and what it points at, or NULL. */
bool window_names_surface(void);
SDL_Surface *window_own_surface(void);

/* From the real window to the game's pixels; and from those to the window that the game sees. */
viewport window_viewport(void);
SDL_Point window_position(SDL_Point pixel);
SDL_Point window_motion(SDL_Point pixels);

/* Shows the last picture again. */
void window_redraw(void);

/* For a window without a canvas, when the game learns of a new size. */
void window_follow_resize(extent size, bool resizes_real_window);

/* For when SDL has destroyed the window. */
void window_forget(void);

#endif
