/* A window's place, its focus and the captured mouse. The game is told what it asked for, whether
 * or not the desktop has granted it, and a playback leaves the user's pointer alone. */
#include "backends/layer/placement.h"

#include "backends/layer/desktop.h"
#include "backends/layer/queue.h"
#include "backends/layer/window.h"
#include "backends/layer/window_input.h"

enum { GRAB_FLAGS = SDL_WINDOW_MOUSE_GRABBED | SDL_WINDOW_KEYBOARD_GRABBED };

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

static SDL_Point position_of(const game_window *window)
{
    return window && !(window->flags & SDL_WINDOW_FULLSCREEN) ? window->position : (SDL_Point){0};
}

void our_SDL_SetWindowPosition(SDL_Window *window, int x, int y)
{
    placement_move(window_of(window), x, y);
    SDL_SetWindowPosition(window, x, y);
}

void our_SDL_GetWindowPosition(SDL_Window *window, int *x, int *y)
{
    const SDL_Point position = position_of(window_of(window));
    extent_give((extent){position.x, position.y}, x, y);
}

int our_SDL_GetWindowBordersSize(SDL_Window *window, int *top, int *left, int *bottom, int *right)
{
    (void)window;
    extent_give((extent){0}, left, top);
    extent_give((extent){0}, right, bottom);
    return 0;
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

void our_SDL_SetWindowGrab(SDL_Window *window, SDL_bool grabbed)
{
    window_set_flag(window_of(window), SDL_WINDOW_MOUSE_GRABBED, grabbed);
    if (layer_has_player())
        SDL_SetWindowGrab(window, grabbed);
}

void our_SDL_SetWindowMouseGrab(SDL_Window *window, SDL_bool grabbed)
{
    window_set_flag(window_of(window), SDL_WINDOW_MOUSE_GRABBED, grabbed);
    if (layer_has_player())
        SDL_SetWindowMouseGrab(window, grabbed);
}

void our_SDL_SetWindowKeyboardGrab(SDL_Window *window, SDL_bool grabbed)
{
    window_set_flag(window_of(window), SDL_WINDOW_KEYBOARD_GRABBED, grabbed);
    if (layer_has_player())
        SDL_SetWindowKeyboardGrab(window, grabbed);
}

SDL_bool our_SDL_GetWindowGrab(SDL_Window *window)
{
    return (window_of(window)->flags &
            (layer.run.pins_answers ? GRAB_FLAGS : SDL_WINDOW_MOUSE_GRABBED)) != 0;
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

/* ---- The mouse ---- */

Uint32 our_SDL_GetGlobalMouseState(int *x, int *y)
{
    const SDL_Point corner = position_of(window_for_input());
    SDL_Point mouse;
    const Uint32 buttons = our_SDL_GetMouseState(&mouse.x, &mouse.y);
    extent_give((extent){wrapping_sum(corner.x, mouse.x), wrapping_sum(corner.y, mouse.y)}, x, y);
    return buttons;
}

int our_SDL_CaptureMouse(SDL_bool enabled)
{
    if (layer_has_player())
        SDL_CaptureMouse(enabled);
    return 0;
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

/* As in SDL, a warp is no relative motion, and sends no event to a game that has asked for that. */
static void move_pointer(const game_window *window, SDL_Point point)
{
    const SDL_Point pixel = window_input_pixel(window, point);
    const bool is_there = point.x == layer.windows.pointer.x && point.y == layer.windows.pointer.y;
    layer.windows.pointer = point;
    layer.input.pixel = pixel;
    if (is_there || layer.has_relative_mouse)
        return;

    /* So a player's mouse, which arrives there too, brings no second event. */
    layer.devices.mouse_x = pixel.x;
    layer.devices.mouse_y = pixel.y;

    SDL_Event event = queue_new_event(SDL_MOUSEMOTION);
    event.motion.windowID = SDL_GetWindowID(window->handle);
    event.motion.state = controls_button_mask(rp_controls(layer.run.system));
    event.motion.x = pixel.x;
    event.motion.y = pixel.y;
    queue_deliver(&event);
}

void our_SDL_WarpMouseInWindow(SDL_Window *window, int x, int y)
{
    const game_window *known = window ? window_of(window) : window_for_input();
    if (layer_has_player())
        SDL_WarpMouseInWindow(window, x, y);
    if (layer.run.pins_answers && known && layer_system())
        move_pointer(known, (SDL_Point){x, y});
}

int our_SDL_WarpMouseGlobal(int x, int y)
{
    const SDL_Point corner = position_of(window_for_input());
    our_SDL_WarpMouseInWindow(NULL, (int)((int64_t)x - corner.x), (int)((int64_t)y - corner.y));
    return 0;
}
