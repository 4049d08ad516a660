/* Creates and destroys windows. Only a player's window gets all the flags that the game asks for.
 */
#include "backends/layer/window_calls.h"

#include "backends/layer/opengl.h"
#include "backends/layer/placement.h"
#include "backends/layer/resize.h"
#include "backends/layer/window.h"

static window_flags real_flags(window_flags flags)
{
    if (layer_has_player())
        return flags;
    flags &= ~(window_flags)(SDL_WINDOW_FULLSCREEN_DESKTOP | SDL_WINDOW_MAXIMIZED |
                             SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_INPUT_GRABBED);
    return (flags & SDL_WINDOW_OPENGL) && opengl_prepare()
               ? flags
               : flags & ~(window_flags)SDL_WINDOW_OPENGL;
}

SDL_Window *window_open(window_maker *make, const void *request, SDL_Rect area, window_flags flags)
{
    if (flags & SDL_WINDOW_VULKAN) {
        rp_unreadable_picture(layer.run.system);
        layer_warn_once(&layer.run.drawing.warned_of_vulkan,
                        "the game draws with Vulkan, and its screen is not checked; it has given "
                        "SDL_WINDOW_VULKAN to SDL_CreateWindow()");
    }
    const window_flags given = real_flags(flags);
    SDL_Window *handle = make(request, given);

    /* Many games ask for OpenGL only for the renderer's sake. */
    if (!handle && (given & SDL_WINDOW_OPENGL) && !layer_has_player())
        handle = make(request, given & ~(window_flags)SDL_WINDOW_OPENGL);
    game_window *window =
        handle ? window_add(handle, flags, (extent){SDL_max(area.w, 1), SDL_max(area.h, 1)}) : NULL;
    if (!window)
        return handle;
    resize_settle(window);
    placement_move(window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    placement_move(window, area.x, area.y);
    return handle;
}

void window_close(game_window *known)
{
    SDL_Window *window = known->handle;
    if (known->drawable)
        SDL_DestroyWindow(known->drawable);
    window_forget(known);
    SDL_DestroyWindow(window);
}

window_flags our_SDL_GetWindowFlags(SDL_Window *window)
{
    const game_window *known = window_of(window);
    if (known->flags & SDL_WINDOW_HIDDEN)
        return known->flags & ~(window_flags)SDL_WINDOW_SHOWN;
    return known->flags | SDL_WINDOW_SHOWN |
           (our_SDL_GetKeyboardFocus() == window ? SDL_WINDOW_INPUT_FOCUS : 0) |
           (our_SDL_GetMouseFocus() == window ? SDL_WINDOW_MOUSE_FOCUS : 0);
}

sdl_void our_SDL_ShowWindow(SDL_Window *window)
{
    window_set_flag(window_of(window), SDL_WINDOW_HIDDEN, false);
    SDL_ShowWindow(window);
    RETURN_OK;
}

sdl_void our_SDL_HideWindow(SDL_Window *window)
{
    window_set_flag(window_of(window), SDL_WINDOW_HIDDEN, true);
    SDL_HideWindow(window);
    RETURN_OK;
}

sdl_void our_SDL_SetWindowResizable(SDL_Window *window, SDL_bool resizable)
{
    window_set_flag(window_of(window), SDL_WINDOW_RESIZABLE, resizable);
    SDL_SetWindowResizable(window, resizable);
    RETURN_OK;
}

sdl_void our_SDL_SetWindowBordered(SDL_Window *window, SDL_bool bordered)
{
    window_set_flag(window_of(window), SDL_WINDOW_BORDERLESS, !bordered);
    SDL_SetWindowBordered(window, bordered);
    RETURN_OK;
}
