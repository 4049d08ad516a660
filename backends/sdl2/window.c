/* Creates the window, and answers for its size and flags in place of the desktop. */
#include "backends/sdl2/window.h"

#include "backends/sdl2/opengl.h"
#include "backends/sdl2/queue.h"
#include "backends/sdl2/run.h"

enum { UNSCALED_SIDE = 32767, FOCUS_FLAGS = SDL_WINDOW_INPUT_FOCUS | SDL_WINDOW_MOUSE_FOCUS };

static hooked_window first;
static SDL_Surface *const *own_surface;

hooked_window *window_state(void)
{
    return &first;
}

static bool is_ours(const SDL_Window *window)
{
    return window && window == first.window;
}

Uint32 window_id(void)
{
    return first.window ? SDL_GetWindowID(first.window) : 0;
}

void rp_sdl_check_surface(SDL_Surface *const *surface)
{
    own_surface = surface;
}

bool window_names_surface(void)
{
    return own_surface != NULL;
}

SDL_Surface *window_own_surface(void)
{
    return own_surface ? *own_surface : NULL;
}

bool window_uses_canvas(void)
{
    return !own_surface && (first.canvas.surface || !(first.flags & SDL_WINDOW_OPENGL));
}

viewport window_viewport(void)
{
    const extent unscaled = {UNSCALED_SIDE, UNSCALED_SIDE};
    return first.canvas.surface ? canvas_viewport(&first.canvas, first.window)
                                : viewport_fit(unscaled, unscaled, unscaled);
}

static int scaled(const viewport_axis *axis, int pixels)
{
    return (int)((int64_t)pixels * axis->length_pixels / axis->game_pixels);
}

static viewport seen_viewport(void)
{
    const extent game = first.canvas.surface ? canvas_size(&first.canvas) : first.size;
    return viewport_fit(game, first.size, first.size);
}

SDL_Point window_motion(SDL_Point pixels)
{
    const viewport view = seen_viewport();
    return (SDL_Point){scaled(&view.x, pixels.x), scaled(&view.y, pixels.y)};
}

SDL_Point window_position(SDL_Point pixel)
{
    const viewport view = seen_viewport();
    const SDL_Point offset = window_motion(pixel);
    return (SDL_Point){view.x.start_pixels + offset.x, view.y.start_pixels + offset.y};
}

void window_redraw(void)
{
    canvas_draw(&first.canvas, first.window);
}

void window_follow_resize(extent size, bool resizes_real_window)
{
    first.size = size;
    if (first.window && resizes_real_window)
        SDL_SetWindowSize(first.window, SDL_min(size.width, RP_MAX_FRAME_SIDE),
                          SDL_min(size.height, RP_MAX_FRAME_SIDE));
}

void window_forget(void)
{
    if (first.renderer)
        SDL_DestroyRenderer(first.renderer);
    canvas_clear(&first.canvas);
    first = (hooked_window){0};
}

SDL_Window *rp_SDL_CreateWindow(const char *title, int x, int y, int width, int height,
                                Uint32 flags)
{
    const rp_system *system = hooked_system();
    if (!system || first.window)
        return SDL_CreateWindow(title, x, y, width, height, flags);

    /* Many games ask for OpenGL only for the renderer's sake. */
    const Uint32 needs_display =
        SDL_WINDOW_FULLSCREEN_DESKTOP | (opengl_is_offscreen() ? 0 : SDL_WINDOW_OPENGL);
    const Uint32 left_out = rp_mode(system) & RP_MODE_HEADLESS ? needs_display : 0;
    first.size =
        width > 0 && height > 0 ? (extent){width, height} : (extent){DESKTOP_WIDTH, DESKTOP_HEIGHT};
    first.flags = flags;
    first.window =
        SDL_CreateWindow(title, x, y, first.size.width, first.size.height, flags & ~left_out);
    return first.window;
}

void rp_SDL_DestroyWindow(SDL_Window *window)
{
    if (is_ours(window)) {
        canvas_close_display(&first.canvas);
        first.window = NULL;
        if (!first.renderer) /* which the game may destroy afterwards */
            window_forget();
    }
    SDL_DestroyWindow(window);
}

void rp_SDL_GetWindowSize(SDL_Window *window, int *width, int *height)
{
    if (!is_ours(window)) {
        SDL_GetWindowSize(window, width, height);
        return;
    }
    if (width)
        *width = first.size.width;
    if (height)
        *height = first.size.height;
}

static void resize_canvas_with_window(void)
{
    int logical_width = 0;
    if (first.renderer) {
        SDL_RenderFlush(first.renderer);
        SDL_RenderGetLogicalSize(first.renderer, &logical_width, NULL);
    }
    if (first.canvas.surface && logical_width == 0 && canvas_resize(&first.canvas, first.size) &&
        first.renderer)
        SDL_RenderSetViewport(first.renderer, NULL);
    queue_add(&(SDL_Event){.window = {SDL_WINDOWEVENT, rp_SDL_GetTicks(), window_id(),
                                      SDL_WINDOWEVENT_SIZE_CHANGED, .data1 = first.size.width,
                                      .data2 = first.size.height}});
}

void rp_SDL_SetWindowSize(SDL_Window *window, int width, int height)
{
    SDL_SetWindowSize(window, width, height);
    if (!is_ours(window) || width <= 0 || height <= 0 ||
        (width == first.size.width && height == first.size.height))
        return;
    first.size = (extent){width, height};
    if (window_uses_canvas())
        resize_canvas_with_window();
}

Uint32 rp_SDL_GetWindowFlags(SDL_Window *window)
{
    const rp_system *system = hooked_system();
    if (!system || !is_ours(window))
        return SDL_GetWindowFlags(window);
    return (first.flags & ~(Uint32)SDL_WINDOW_HIDDEN) | SDL_WINDOW_SHOWN |
           (rp_controls(system)->focused ? FOCUS_FLAGS : 0);
}
