/* Full screen, focus and the captured mouse. The game is told what it asked for, whether or not the
 * desktop has granted it, and a playback leaves the user's pointer alone. */
#include "backends/sdl2/layer.h"
#include "backends/sdl2/window.h"

static bool is_ours(const SDL_Window *window)
{
    return layer_system() && window_is_first(window);
}

static void set_flags(Uint32 mask, Uint32 flags)
{
    layer.window.flags = (layer.window.flags & ~mask) | (flags & mask);
}

static void set_zero(int *number)
{
    if (number)
        *number = 0;
}

int rp_SDL_SetWindowFullscreen(SDL_Window *window, Uint32 flags)
{
    if (!is_ours(window))
        return SDL_SetWindowFullscreen(window, flags);
    set_flags(SDL_WINDOW_FULLSCREEN_DESKTOP, flags);
    if (!(rp_mode(layer.run.system) & RP_MODE_HEADLESS))
        SDL_SetWindowFullscreen(window, flags);
    return 0;
}

void rp_SDL_GetWindowPosition(SDL_Window *window, int *x, int *y)
{
    if (!is_ours(window)) {
        SDL_GetWindowPosition(window, x, y);
        return;
    }
    set_zero(x);
    set_zero(y);
}

int rp_SDL_GetWindowBordersSize(SDL_Window *window, int *top, int *left, int *bottom, int *right)
{
    if (!layer.run.is_active)
        return SDL_GetWindowBordersSize(window, top, left, bottom, right);
    set_zero(top);
    set_zero(left);
    set_zero(bottom);
    set_zero(right);
    return 0;
}

void rp_SDL_GL_GetDrawableSize(SDL_Window *window, int *width, int *height)
{
    if (is_ours(window))
        rp_SDL_GetWindowSize(window, width, height);
    else
        SDL_GL_GetDrawableSize(window, width, height);
}

SDL_Window *rp_SDL_GetKeyboardFocus(void)
{
    const rp_system *system = layer_system();
    if (!system)
        return SDL_GetKeyboardFocus();
    return rp_controls(system)->focused ? layer.window.handle : NULL;
}

SDL_Window *rp_SDL_GetMouseFocus(void)
{
    return layer_system() ? rp_SDL_GetKeyboardFocus() : SDL_GetMouseFocus();
}

/* The window is in the desktop's corner. */
Uint32 rp_SDL_GetGlobalMouseState(int *x, int *y)
{
    return layer_system() ? rp_SDL_GetMouseState(x, y) : SDL_GetGlobalMouseState(x, y);
}

void rp_SDL_SetWindowGrab(SDL_Window *window, SDL_bool grabbed)
{
    if (is_ours(window))
        set_flags(SDL_WINDOW_INPUT_GRABBED, grabbed ? SDL_WINDOW_INPUT_GRABBED : 0);
    if (!is_ours(window) || layer_has_player())
        SDL_SetWindowGrab(window, grabbed);
}

SDL_bool rp_SDL_GetWindowGrab(SDL_Window *window)
{
    return is_ours(window) ? (layer.window.flags & SDL_WINDOW_INPUT_GRABBED) != 0
                           : SDL_GetWindowGrab(window);
}

int rp_SDL_SetRelativeMouseMode(SDL_bool enabled)
{
    if (!layer_system())
        return SDL_SetRelativeMouseMode(enabled);
    layer.has_relative_mouse = enabled;
    if (layer_has_player())
        SDL_SetRelativeMouseMode(enabled);
    return 0;
}

SDL_bool rp_SDL_GetRelativeMouseMode(void)
{
    return layer_system() ? layer.has_relative_mouse : SDL_GetRelativeMouseMode();
}

/* The motion that follows is input like any other. */
void rp_SDL_WarpMouseInWindow(SDL_Window *window, int x, int y)
{
    const first_window *first = &layer.window;
    if (!is_ours(window ? window : first->handle)) {
        SDL_WarpMouseInWindow(window, x, y);
    } else if (layer_has_player()) {
        extent real;
        SDL_GetWindowSize(first->handle, &real.width, &real.height);
        SDL_WarpMouseInWindow(window, (int)((int64_t)x * real.width / first->size.width),
                              (int)((int64_t)y * real.height / first->size.height));
    }
}
