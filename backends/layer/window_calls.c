/* Creates and destroys windows. Only a player's window gets all the flags that the game asks for.
 */
#include "backends/layer/opengl.h"
#include "backends/layer/placement.h"
#include "backends/layer/resize.h"
#include "backends/layer/window.h"

static Uint32 real_flags(Uint32 flags)
{
    if (layer_has_player())
        return flags;
    flags &= ~(Uint32)(SDL_WINDOW_FULLSCREEN_DESKTOP | SDL_WINDOW_MAXIMIZED |
                       SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_INPUT_GRABBED);
    return (flags & SDL_WINDOW_OPENGL) && opengl_prepare() ? flags
                                                           : flags & ~(Uint32)SDL_WINDOW_OPENGL;
}

SDL_Window *our_SDL_CreateWindow(const char *title, int x, int y, int width, int height,
                                 Uint32 flags)
{
    if (flags & SDL_WINDOW_VULKAN) {
        rp_unreadable_picture(layer.run.system);
        layer_warn_once(&layer.run.drawing.warned_of_vulkan,
                        "the game draws with Vulkan, and its screen is not checked; it has given "
                        "SDL_WINDOW_VULKAN to SDL_CreateWindow()");
    }
    const Uint32 given = real_flags(flags);
    SDL_Window *handle = SDL_CreateWindow(title, x, y, width, height, given);

    /* Many games ask for OpenGL only for the renderer's sake. */
    if (!handle && (given & SDL_WINDOW_OPENGL) && !layer_has_player())
        handle = SDL_CreateWindow(title, x, y, width, height, given & ~(Uint32)SDL_WINDOW_OPENGL);
    game_window *window =
        handle ? window_add(handle, flags, (extent){SDL_max(width, 1), SDL_max(height, 1)}) : NULL;
    if (!window)
        return handle;
    resize_settle(window);
    placement_move(window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    placement_move(window, x, y);
    return handle;
}

int our_SDL_CreateWindowAndRenderer(int width, int height, Uint32 flags, SDL_Window **window,
                                    SDL_Renderer **renderer)
{
    *window = our_SDL_CreateWindow(NULL, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, width,
                                   height, flags);
    *renderer = window_of(*window) ? our_SDL_CreateRenderer(*window, -1, 0) : NULL;
    return *renderer ? 0 : -1;
}

void our_SDL_DestroyWindow(SDL_Window *window)
{
    game_window *known = window_of(window);
    if (known->drawable)
        SDL_DestroyWindow(known->drawable);
    window_forget(known);
    SDL_DestroyWindow(window);
}

Uint32 our_SDL_GetWindowFlags(SDL_Window *window)
{
    const game_window *known = window_of(window);
    if (known->flags & SDL_WINDOW_HIDDEN)
        return known->flags & ~(Uint32)SDL_WINDOW_SHOWN;
    return known->flags | SDL_WINDOW_SHOWN |
           (our_SDL_GetKeyboardFocus() == window ? SDL_WINDOW_INPUT_FOCUS : 0) |
           (our_SDL_GetMouseFocus() == window ? SDL_WINDOW_MOUSE_FOCUS : 0);
}

void our_SDL_ShowWindow(SDL_Window *window)
{
    window_set_flag(window_of(window), SDL_WINDOW_HIDDEN, false);
    SDL_ShowWindow(window);
}

void our_SDL_HideWindow(SDL_Window *window)
{
    window_set_flag(window_of(window), SDL_WINDOW_HIDDEN, true);
    SDL_HideWindow(window);
}

void our_SDL_SetWindowResizable(SDL_Window *window, SDL_bool resizable)
{
    window_set_flag(window_of(window), SDL_WINDOW_RESIZABLE, resizable);
    SDL_SetWindowResizable(window, resizable);
}

void our_SDL_SetWindowBordered(SDL_Window *window, SDL_bool bordered)
{
    window_set_flag(window_of(window), SDL_WINDOW_BORDERLESS, !bordered);
    SDL_SetWindowBordered(window, bordered);
}
