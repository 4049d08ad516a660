/* Creates the window, and answers for its size and flags in place of the desktop. */
#include "backends/sdl2/window.h"

#include "backends/sdl2/queue.h"

enum { UNSCALED_SIDE = 32767, FOCUS_FLAGS = SDL_WINDOW_INPUT_FOCUS | SDL_WINDOW_MOUSE_FOCUS };

bool window_is_first(const SDL_Window *window)
{
    return window && window == layer.window.handle;
}

Uint32 window_id(void)
{
    return layer.window.handle ? SDL_GetWindowID(layer.window.handle) : 0;
}

void rp_sdl_check_surface(SDL_Surface *const *surface)
{
    layer.own_surface = surface;
}

void window_note_unreadable_picture(rp_system *system)
{
    rp_unreadable_picture(system);
    layer_warn_once(&layer.warned_of_unchecked_screen,
                    "a picture is drawn outside the canvas, and its screen is not checked");
}

bool window_uses_canvas(void)
{
    return !layer.own_surface &&
           (layer.window.canvas.surface || !(layer.window.flags & SDL_WINDOW_OPENGL));
}

viewport window_viewport(void)
{
    const extent unscaled = {UNSCALED_SIDE, UNSCALED_SIDE};
    return layer.window.canvas.surface ? canvas_viewport(&layer.window.canvas, layer.window.handle)
                                       : viewport_fit(unscaled, unscaled, unscaled);
}

static int scaled(const viewport_axis *axis, int pixels)
{
    return (int)((int64_t)pixels * axis->length_pixels / axis->game_pixels);
}

static viewport game_viewport(void)
{
    const first_window *first = &layer.window;
    const extent game = first->canvas.surface ? canvas_size(&first->canvas) : first->size;
    return viewport_fit(game, first->size, first->size);
}

SDL_Point window_motion(SDL_Point pixels)
{
    const viewport view = game_viewport();
    return (SDL_Point){scaled(&view.x, pixels.x), scaled(&view.y, pixels.y)};
}

SDL_Point window_position(SDL_Point pixel)
{
    const viewport view = game_viewport();
    const SDL_Point offset = window_motion(pixel);
    return (SDL_Point){view.x.start_pixels + offset.x, view.y.start_pixels + offset.y};
}

void window_redraw(void)
{
    canvas_draw(&layer.window.canvas, layer.window.handle);
}

bool window_is_resize(int32_t kind)
{
    return kind == SDL_WINDOWEVENT_RESIZED || kind == SDL_WINDOWEVENT_SIZE_CHANGED;
}

void window_follow_resize(extent size, bool resizes_real_window)
{
    layer.window.size = size;
    if (layer.window.handle && resizes_real_window)
        SDL_SetWindowSize(layer.window.handle, SDL_min(size.width, RP_MAX_FRAME_SIDE),
                          SDL_min(size.height, RP_MAX_FRAME_SIDE));
}

void window_clear(void)
{
    if (layer.window.renderer)
        SDL_DestroyRenderer(layer.window.renderer);
    canvas_clear(&layer.window.canvas);
    SDL_zero(layer.window);
}

SDL_Window *our_SDL_CreateWindow(const char *title, int x, int y, int width, int height,
                                 Uint32 flags)
{
    first_window *first = &layer.window;
    if (flags & SDL_WINDOW_VULKAN) /* whose frames never pass through SDL */
        window_note_unreadable_picture(layer.run.system);
    if (first->handle)
        return SDL_CreateWindow(title, x, y, width, height, flags);

    /* Many games ask for OpenGL only for the renderer's sake. */
    const Uint32 needs_display =
        SDL_WINDOW_FULLSCREEN_DESKTOP | (layer.run.is_offscreen ? 0 : SDL_WINDOW_OPENGL);
    const Uint32 left_out = rp_mode(layer.run.system) & RP_MODE_HEADLESS ? needs_display : 0;
    first->size =
        width > 0 && height > 0 ? (extent){width, height} : (extent){DESKTOP_WIDTH, DESKTOP_HEIGHT};
    first->flags = flags;
    first->handle =
        SDL_CreateWindow(title, x, y, first->size.width, first->size.height, flags & ~left_out);
    return first->handle;
}

void our_SDL_DestroyWindow(SDL_Window *window)
{
    if (window_is_first(window)) {
        canvas_close_display(&layer.window.canvas);
        layer.window.handle = NULL;
        if (!layer.window.renderer) /* which the game may destroy afterwards */
            window_clear();
    }
    SDL_DestroyWindow(window);
}

void our_SDL_GetWindowSize(SDL_Window *window, int *width, int *height)
{
    if (!window_is_first(window)) {
        SDL_GetWindowSize(window, width, height);
        return;
    }
    if (width)
        *width = layer.window.size.width;
    if (height)
        *height = layer.window.size.height;
}

static void resize_canvas_with_window(void)
{
    first_window *first = &layer.window;
    int logical_width = 0;
    if (first->renderer) {
        SDL_RenderFlush(first->renderer);
        SDL_RenderGetLogicalSize(first->renderer, &logical_width, NULL);
    }
    if (first->canvas.surface && logical_width == 0 &&
        canvas_resize(&first->canvas, first->size, layer.run.system) && first->renderer)
        SDL_RenderSetViewport(first->renderer, NULL);
    queue_add(&(SDL_Event){.window = {SDL_WINDOWEVENT, our_SDL_GetTicks(), window_id(),
                                      SDL_WINDOWEVENT_SIZE_CHANGED, .data1 = first->size.width,
                                      .data2 = first->size.height}});
}

void our_SDL_SetWindowSize(SDL_Window *window, int width, int height)
{
    SDL_SetWindowSize(window, width, height);
    if (!window_is_first(window) || width <= 0 || height <= 0 ||
        (width == layer.window.size.width && height == layer.window.size.height))
        return;
    layer.window.size = (extent){width, height};
    if (window_uses_canvas())
        resize_canvas_with_window();
}

Uint32 our_SDL_GetWindowFlags(SDL_Window *window)
{
    (void)window;
    return (layer.window.flags & ~(Uint32)SDL_WINDOW_HIDDEN) | SDL_WINDOW_SHOWN |
           (rp_controls(layer.run.system)->focused ? FOCUS_FLAGS : 0);
}
