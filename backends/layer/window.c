/* Keeps the list, and says where a window has its game pixels. */
#include "backends/layer/window.h"

#include "backends/layer/surfaces.h"

game_window *window_of(const SDL_Window *handle)
{
    for (size_t i = 0; i < layer.windows.count; i++) {
        if (layer.windows.items[i]->handle == handle)
            return layer.windows.items[i];
    }
    return NULL;
}

game_window *window_add(SDL_Window *handle, window_flags flags, extent size)
{
    window_list *list = &layer.windows;
    if (list->count == MAX_WINDOWS) {
        rp_fail(layer.run.system, RP_BAD_FILE, "the game has more than %d windows", MAX_WINDOWS);
        return NULL;
    }
    game_window *window = malloc(sizeof *window);
    if (!window) {
        layer_run_out_of_memory();
        return NULL;
    }

    /* SDL3 numbers windows, displays and devices together, and a replay has fewer of the others. */
    const Uint32 id = IS_SDL3 ? ++list->last_id : SDL_GetWindowID(handle);
    *window = (game_window){handle, id, flags, {size, size}, .windowed = size};
    return list->items[list->count++] = window;
}

void window_drop_surface(game_window *window)
{
    if (!window->surface)
        return;
    surface_protect(window->surface, false);
    window->surface->pixels = window->surface_pixels;
    SDL_FreeSurface(window->surface);
    window->surface = NULL;
}

void window_forget(game_window *window)
{
    window_list *list = &layer.windows;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i] != window)
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
    if (list->chosen == window)
        list->chosen = NULL;

    if (window->renderer)
        window->renderer->window = NULL;
    window_drop_surface(window);
    SDL_FreeSurface(window->shown);
    free(window);
}

void window_forget_all(void)
{
    while (layer.windows.count > 0)
        window_forget(layer.windows.items[0]);
}

/* A hidden window that only serves a context gets no input. */
game_window *window_for_input(void)
{
    const window_list *list = &layer.windows;
    if (list->chosen)
        return list->chosen;
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i]->has_presented)
            return list->items[i];
    }
    return list->count > 0 ? list->items[0] : NULL;
}

Uint32 window_id(void)
{
    const game_window *window = window_for_input();
    return window ? window->id : 0;
}

bool window_has_logical_size(const game_window *window)
{
    return window && window->renderer && window->renderer->window_view.logical_size.width > 0;
}

extent window_game_size(const game_window *window)
{
    return window_has_logical_size(window) ? window->renderer->window_view.logical_size
                                           : window->size.pixels;
}

rectangle window_game_area(const game_window *window, extent within)
{
    const extent game = window_game_size(window);
    if (window_has_logical_size(window) && window->renderer->window_view.stretches)
        return (rectangle){0, 0, within.width, within.height};
    const viewport fitted = viewport_fit(game, within, within);
    extent area = {fitted.x.length_pixels, fitted.y.length_pixels};
    if (window_has_logical_size(window) && window->renderer->window_view.has_integer_scale) {
        const int32_t scale = SDL_max(1, area.width / game.width);
        area = (extent){game.width * scale, game.height * scale};
    }
    return (rectangle){(within.width - area.width) / 2, (within.height - area.height) / 2,
                       area.width, area.height};
}

bool window_size_is_allowed(extent size)
{
    if (size.width <= RP_MAX_FRAME_SIDE && size.height <= RP_MAX_FRAME_SIDE)
        return true;
    SDL_SetError("the game's picture is %d by %d pixels, and the limit is %d a side", size.width,
                 size.height, RP_MAX_FRAME_SIDE);
    if (layer.run.system)
        rp_fail(layer.run.system, RP_BAD_FILE, "%s", SDL_GetError());
    return false;
}

void window_set_flag(game_window *window, window_flags flag, bool is_set)
{
    window->flags = is_set ? window->flags | flag : window->flags & ~flag;
}
