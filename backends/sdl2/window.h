/* The game's first window, as the game sees it: the same on every machine. */
#ifndef BACKENDS_SDL2_WINDOW_H
#define BACKENDS_SDL2_WINDOW_H

#include "backends/sdl2/layer.h"

enum { DESKTOP_WIDTH = 1024, DESKTOP_HEIGHT = 768, REFRESH_RATE_HZ = 60 };

/* True for the window that the layer answers for. */
bool window_is_first(const SDL_Window *window);

/* 0 where there is no window. */
Uint32 window_id(void);

/* Tells the run, and once the user, that the game shows a picture which cannot be checked. */
void window_note_unreadable_picture(rp_system *system);

/* False where the game names a surface of its own, or draws with OpenGL. */
bool window_uses_canvas(void);

/* From the real window to the game's pixels; and from those to the window that the game sees. */
viewport window_viewport(void);
SDL_Point window_position(SDL_Point pixel);
SDL_Point window_motion(SDL_Point pixels);

/* Shows the last picture again. */
void window_redraw(void);

/* Whether this kind of window event tells of a new size. */
bool window_is_resize(int32_t kind);

/* For a window without a canvas, when the game learns of a new size. */
void window_follow_resize(extent size, bool resizes_real_window);

/* For when SDL has destroyed the window. */
void window_clear(void);

#endif
