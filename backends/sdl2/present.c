/* The ways in which a game shows a picture: a renderer, the window's surface, and OpenGL. */
#include "backends/sdl2/capture.h"
#include "backends/sdl2/layer.h"
#include "backends/sdl2/opengl.h"
#include "backends/sdl2/window.h"
#include "common/units.h"

enum {
    MAX_TEXTURE_SIDE = 16384,
    SHORTEST_FAST_FRAME_MS = 16 /* more pictures than this would only cost time */
};

static bool is_worth_showing(const rp_system *system)
{
    const uint32_t mode = rp_mode(system);
    const Uint64 now_ms = SDL_GetTicks64();
    if ((mode & (RP_MODE_HEADLESS | RP_MODE_SEEKING)) ||
        ((mode & RP_MODE_FAST) && now_ms - layer.shown_at_ms < SHORTEST_FAST_FRAME_MS))
        return false;
    layer.shown_at_ms = now_ms;
    return true;
}

static void wait_for_refresh(rp_system *system)
{
    const uint64_t period_us = US_PER_SECOND / REFRESH_RATE_HZ;
    rp_delay_us(system, period_us - rp_now_us(system) % period_us);
}

/* The picture is shown first, since a playback may pause inside rp_present(). */
static void present_canvas(rp_system *system)
{
    first_window *first = &layer.window;
    if (first->wants_vsync)
        wait_for_refresh(system);
    if (first->handle && is_worth_showing(system)) {
        canvas_upload(&first->canvas, first->handle);
        canvas_draw(&first->canvas, first->handle);
    }
    capture_present(system, first->canvas.surface);
}

static void present_own_surface(rp_system *system)
{
    if (!layer.own_surface || !*layer.own_surface)
        window_note_unreadable_picture(system);
    capture_present(system, layer.own_surface ? *layer.own_surface : NULL);
}

static bool gets_canvas(const SDL_Window *window)
{
    return layer_system() && window_is_first(window) && !layer.own_surface;
}

/* A playback has the recorded lag in place of vsync, and perhaps no graphics card. */
static SDL_Renderer *create_real_renderer(SDL_Window *window, int index, Uint32 flags)
{
    const rp_system *system = layer_system();
    const uint32_t mode = system ? rp_mode(system) : 0;
    if (mode & RP_MODE_REPLAYING)
        flags &= ~(Uint32)SDL_RENDERER_PRESENTVSYNC;
    if (mode & RP_MODE_HEADLESS)
        return SDL_CreateRenderer(window, -1, flags & ~(Uint32)SDL_RENDERER_ACCELERATED);
    return SDL_CreateRenderer(window, index, flags);
}

SDL_Renderer *our_SDL_CreateRenderer(SDL_Window *window, int index, Uint32 flags)
{
    first_window *first = &layer.window;
    if (!gets_canvas(window))
        return create_real_renderer(window, index, flags);
    if (first->renderer) {
        SDL_SetError("Renderer already associated with window");
        return NULL;
    }
    if (canvas_resize(&first->canvas, first->size, layer.run.system))
        first->renderer = SDL_CreateSoftwareRenderer(first->canvas.surface);
    first->wants_vsync = flags & SDL_RENDERER_PRESENTVSYNC;
    return first->renderer;
}

int our_SDL_CreateWindowAndRenderer(int width, int height, Uint32 flags, SDL_Window **window,
                                    SDL_Renderer **renderer)
{
    *window = our_SDL_CreateWindow(NULL, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, width,
                                   height, flags);
    *renderer = *window ? our_SDL_CreateRenderer(*window, -1, 0) : NULL;
    return *renderer ? 0 : -1;
}

SDL_Renderer *our_SDL_GetRenderer(SDL_Window *window)
{
    return gets_canvas(window) ? layer.window.renderer : SDL_GetRenderer(window);
}

static bool draws_on_canvas(const SDL_Renderer *renderer)
{
    return renderer && renderer == layer.window.renderer;
}

/* SDL's software renderer says 0 for no limit, which games take for a limit. */
int our_SDL_GetRendererInfo(SDL_Renderer *renderer, SDL_RendererInfo *info)
{
    const int result = SDL_GetRendererInfo(renderer, info);
    if (result != 0)
        return result;
    if (info->max_texture_width == 0)
        info->max_texture_width = info->max_texture_height = MAX_TEXTURE_SIDE;
    if (draws_on_canvas(renderer) && layer.window.wants_vsync)
        info->flags |= SDL_RENDERER_PRESENTVSYNC;
    return 0;
}

void our_SDL_DestroyRenderer(SDL_Renderer *renderer)
{
    first_window *first = &layer.window;
    const bool was_on_canvas = draws_on_canvas(renderer);
    SDL_DestroyRenderer(renderer);
    if (!was_on_canvas)
        return;
    first->renderer = NULL;
    first->wants_vsync = false;
    if (!first->handle)
        window_clear();
}

int our_SDL_RenderSetLogicalSize(SDL_Renderer *renderer, int width, int height)
{
    first_window *first = &layer.window;
    if (draws_on_canvas(renderer) && !SDL_GetRenderTarget(renderer)) {
        const extent size = width > 0 && height > 0 ? (extent){width, height} : first->size;
        SDL_RenderFlush(renderer);
        if (!canvas_resize(&first->canvas, size, layer.run.system))
            return -1;
    }
    return SDL_RenderSetLogicalSize(renderer, width, height);
}

int our_SDL_RenderSetVSync(SDL_Renderer *renderer, int vsync)
{
    if (draws_on_canvas(renderer))
        layer.window.wants_vsync = vsync != 0;
    else if (!(rp_mode(layer.run.system) & RP_MODE_REPLAYING))
        SDL_RenderSetVSync(renderer, vsync);
    return 0;
}

void our_SDL_RenderPresent(SDL_Renderer *renderer)
{
    rp_system *system = layer_system();
    SDL_RenderPresent(renderer);
    if (system && draws_on_canvas(renderer))
        present_canvas(system);
    else if (system)
        present_own_surface(system);
}

SDL_Surface *our_SDL_GetWindowSurface(SDL_Window *window)
{
    first_window *first = &layer.window;
    if (!gets_canvas(window))
        return SDL_GetWindowSurface(window);
    return canvas_resize(&first->canvas, first->size, layer.run.system) ? first->canvas.surface
                                                                        : NULL;
}

int our_SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *areas, int count)
{
    rp_system *system = layer_system();
    if (gets_canvas(window) && layer.window.canvas.surface) {
        present_canvas(system);
        return 0;
    }
    const int result = areas ? SDL_UpdateWindowSurfaceRects(window, areas, count)
                             : SDL_UpdateWindowSurface(window);
    if (system)
        present_own_surface(system);
    return result;
}

int our_SDL_UpdateWindowSurface(SDL_Window *window)
{
    return our_SDL_UpdateWindowSurfaceRects(window, NULL, 0);
}

void our_SDL_GL_SwapWindow(SDL_Window *window)
{
    rp_system *system = layer_system();
    SDL_GL_SwapWindow(window);
    if (!system)
        return;
    opengl_note_use(system);
    present_own_surface(system);
}
