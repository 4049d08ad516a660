/* A window's place, its focus and the captured mouse. The game is told what it asked for, whether
 * or not the desktop has granted it, and a playback leaves the user's pointer alone. */
#include "backends/sdl2/layer.h"
#include "backends/sdl2/window.h"

static void set_zero(int *number)
{
    if (number)
        *number = 0;
}

void our_SDL_GetWindowPosition(SDL_Window *window, int *x, int *y)
{
    (void)window;
    set_zero(x);
    set_zero(y);
}

int our_SDL_GetWindowBordersSize(SDL_Window *window, int *top, int *left, int *bottom, int *right)
{
    (void)window;
    set_zero(top);
    set_zero(left);
    set_zero(bottom);
    set_zero(right);
    return 0;
}

SDL_Window *our_SDL_GetKeyboardFocus(void)
{
    const game_window *window = window_for_input();
    return window && rp_controls(layer.run.system)->focused ? window->handle : NULL;
}

SDL_Window *our_SDL_GetMouseFocus(void)
{
    return our_SDL_GetKeyboardFocus();
}

/* The window is in the desktop's corner. */
Uint32 our_SDL_GetGlobalMouseState(int *x, int *y)
{
    return our_SDL_GetMouseState(x, y);
}

void our_SDL_SetWindowGrab(SDL_Window *window, SDL_bool grabbed)
{
    window_set_flag(window_of(window), SDL_WINDOW_INPUT_GRABBED, grabbed);
    if (layer_has_player())
        SDL_SetWindowGrab(window, grabbed);
}

SDL_bool our_SDL_GetWindowGrab(SDL_Window *window)
{
    return (window_of(window)->flags & SDL_WINDOW_INPUT_GRABBED) != 0;
}

int our_SDL_SetRelativeMouseMode(SDL_bool enabled)
{
    layer.has_relative_mouse = enabled;
    if (layer_has_player())
        SDL_SetRelativeMouseMode(enabled);
    return 0;
}

SDL_bool our_SDL_GetRelativeMouseMode(void)
{
    return layer.has_relative_mouse;
}

/* The motion that follows is input like any other. */
void our_SDL_WarpMouseInWindow(SDL_Window *window, int x, int y)
{
    if (layer_has_player())
        SDL_WarpMouseInWindow(window, x, y);
}
