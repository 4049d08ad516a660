/* A window's place, its focus and the captured mouse. The game is told what it asked for, whether
 * or not the desktop has granted it, and a playback leaves the user's pointer alone. */
#include "backends/layer/placement.h"

#include "backends/layer/desktop.h"
#include "backends/layer/window.h"

/* ---- The place ---- */

static int placed(int wanted, int former, int room)
{
    if (SDL_WINDOWPOS_ISUNDEFINED((unsigned)wanted))
        return former;
    return SDL_WINDOWPOS_ISCENTERED((unsigned)wanted) ? room / 2 : wanted;
}

void placement_move(game_window *window, int x, int y)
{
    if (!layer.run.pins_answers)
        return;
    const extent desktop = desktop_size();
    window->position =
        (SDL_Point){placed(x, window->position.x, desktop.width - window->windowed.width),
                    placed(y, window->position.y, desktop.height - window->windowed.height)};
}

SDL_Point placement_position(const game_window *window)
{
    return window && !(window->flags & SDL_WINDOW_FULLSCREEN) ? window->position : (SDL_Point){0};
}

sdl_void our_SDL_SetWindowPosition(SDL_Window *window, int x, int y)
{
    placement_move(window_of(window), x, y);
    SDL_SetWindowPosition(window, x, y);
    RETURN_OK;
}

sdl_void our_SDL_GetWindowPosition(SDL_Window *window, int *x, int *y)
{
    const SDL_Point position = placement_position(window_of(window));
    extent_give((extent){position.x, position.y}, x, y);
    RETURN_OK;
}

sdl_status our_SDL_GetWindowBordersSize(SDL_Window *window, int *top, int *left, int *bottom,
                                        int *right)
{
    (void)window;
    extent_give((extent){0}, left, top);
    extent_give((extent){0}, right, bottom);
    return STATUS_OK;
}

/* ---- The focus, and grabs ---- */

SDL_Window *our_SDL_GetKeyboardFocus(void)
{
    const game_window *window = window_for_input();
    return window && rp_controls(layer.run.system)->focused ? window->handle : NULL;
}

/* In release 1 it went with the keyboard's. */
SDL_Window *our_SDL_GetMouseFocus(void)
{
    const game_window *window = window_for_input();
    if (!layer.run.pins_answers)
        return our_SDL_GetKeyboardFocus();
    return window && !window->mouse_has_left ? window->handle : NULL;
}

sdl_void our_SDL_SetWindowMouseGrab(SDL_Window *window, SDL_bool grabbed)
{
    window_set_flag(window_of(window), SDL_WINDOW_MOUSE_GRABBED, grabbed);
    if (layer_has_player())
        SDL_SetWindowMouseGrab(window, grabbed);
    RETURN_OK;
}

sdl_void our_SDL_SetWindowKeyboardGrab(SDL_Window *window, SDL_bool grabbed)
{
    window_set_flag(window_of(window), SDL_WINDOW_KEYBOARD_GRABBED, grabbed);
    if (layer_has_player())
        SDL_SetWindowKeyboardGrab(window, grabbed);
    RETURN_OK;
}

SDL_bool our_SDL_GetWindowMouseGrab(SDL_Window *window)
{
    return (window_of(window)->flags & SDL_WINDOW_MOUSE_GRABBED) != 0;
}

SDL_bool our_SDL_GetWindowKeyboardGrab(SDL_Window *window)
{
    return (window_of(window)->flags & SDL_WINDOW_KEYBOARD_GRABBED) != 0;
}

SDL_Window *our_SDL_GetGrabbedWindow(void)
{
    const game_window *window = window_for_input();
    return window && (window->flags & GRAB_FLAGS) ? window->handle : NULL;
}

sdl_status our_SDL_CaptureMouse(SDL_bool enabled)
{
    if (layer_has_player())
        SDL_CaptureMouse(enabled);
    return STATUS_OK;
}
