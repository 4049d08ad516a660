/* Gives the game the canvas, and presents that. */
#include "backends/sdl2/release1/present.h"

#include "backends/layer/capture.h"
#include "backends/layer/present.h"
#include "backends/sdl2/release1/state.h"

enum { MAX_TEXTURE_SIDE = 16384 };

/* NULL is the same picture again. */
static void capture_present(rp_system *system, SDL_Surface *surface)
{
    captured_surface captured;
    if (!surface) {
        rp_present(system, NULL);
    } else if (capture_begin(&captured, system, surface)) {
        rp_present(system, &captured.frame);
        capture_end(&captured);
    }
}

/* The picture is shown first, since a playback may pause inside rp_present(). */
static void present_canvas(rp_system *system)
{
    if (release1.wants_vsync)
        present_wait_for_refresh(system);
    if (first_window() && present_is_worth_showing()) {
        canvas_upload(&release1.canvas, first_window()->handle);
        canvas_draw(&release1.canvas, first_window()->handle);
    }
    capture_present(system, release1.canvas.surface);
}

static void present_own_surface(rp_system *system)
{
    if (!layer.own_surface || !*layer.own_surface)
        release1_note_unreadable_picture(system);
    capture_present(system, layer.own_surface ? *layer.own_surface : NULL);
}

static bool gets_canvas(const SDL_Window *window)
{
    return layer_system() && is_first_window(window) && !layer.own_surface;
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

static SDL_Renderer *create_renderer(SDL_Window *window, int index, Uint32 flags)
{
    if (!gets_canvas(window))
        return create_real_renderer(window, index, flags);
    if (release1.renderer) {
        SDL_SetError("Renderer already associated with window");
        return NULL;
    }
    if (canvas_resize(&release1.canvas, release1.size))
        release1.renderer = SDL_CreateSoftwareRenderer(release1.canvas.surface);
    release1.wants_vsync = flags & SDL_RENDERER_PRESENTVSYNC;
    return release1.renderer;
}

static SDL_Renderer *get_renderer(SDL_Window *window)
{
    return gets_canvas(window) ? release1.renderer : SDL_GetRenderer(window);
}

static bool draws_on_canvas(const SDL_Renderer *renderer)
{
    return renderer && renderer == release1.renderer;
}

/* SDL's software renderer says 0 for no limit, which games take for a limit. */
static int get_renderer_info(SDL_Renderer *renderer, SDL_RendererInfo *info)
{
    const int result = SDL_GetRendererInfo(renderer, info);
    if (result != 0 || !layer.run.is_active)
        return result;
    if (info->max_texture_width == 0)
        info->max_texture_width = info->max_texture_height = MAX_TEXTURE_SIDE;
    if (draws_on_canvas(renderer) && release1.wants_vsync)
        info->flags |= SDL_RENDERER_PRESENTVSYNC;
    return 0;
}

static void destroy_renderer(SDL_Renderer *renderer)
{
    const bool was_on_canvas = draws_on_canvas(renderer);
    SDL_DestroyRenderer(renderer);
    if (!was_on_canvas)
        return;
    release1.renderer = NULL;
    release1.wants_vsync = false;
    if (!first_window())
        release1_clear();
}

static int set_logical_size(SDL_Renderer *renderer, int width, int height)
{
    if (draws_on_canvas(renderer) && !SDL_GetRenderTarget(renderer)) {
        const extent size = width > 0 && height > 0 ? (extent){width, height} : release1.size;
        SDL_RenderFlush(renderer);
        if (!canvas_resize(&release1.canvas, size))
            return -1;
    }
    return SDL_RenderSetLogicalSize(renderer, width, height);
}

static int set_vsync(SDL_Renderer *renderer, int vsync)
{
    if (!layer_system())
        return SDL_RenderSetVSync(renderer, vsync);
    if (draws_on_canvas(renderer))
        release1.wants_vsync = vsync != 0;
    else if (!(rp_mode(layer.run.system) & RP_MODE_REPLAYING))
        SDL_RenderSetVSync(renderer, vsync);
    return 0;
}

static void present_renderer(SDL_Renderer *renderer)
{
    rp_system *system = layer_system();
    SDL_RenderPresent(renderer);
    if (system && draws_on_canvas(renderer))
        present_canvas(system);
    else if (system)
        present_own_surface(system);
}

static SDL_Surface *get_surface(SDL_Window *window)
{
    if (!gets_canvas(window))
        return SDL_GetWindowSurface(window);
    return canvas_resize(&release1.canvas, release1.size) ? release1.canvas.surface : NULL;
}

static int update_areas(SDL_Window *window, const SDL_Rect *areas, int count)
{
    rp_system *system = layer_system();
    if (gets_canvas(window) && release1.canvas.surface) {
        present_canvas(system);
        return 0;
    }
    const int result = areas ? SDL_UpdateWindowSurfaceRects(window, areas, count)
                             : SDL_UpdateWindowSurface(window);
    if (system)
        present_own_surface(system);
    return result;
}

static int update_surface(SDL_Window *window)
{
    return update_areas(window, NULL, 0);
}

static void swap_window(SDL_Window *window)
{
    rp_system *system = layer_system();
    SDL_GL_SwapWindow(window);
    if (!system)
        return;
    rp_pin(system, OPENGL_PIN, "used", strlen("used"));
    present_own_surface(system);
}

void release1_add_present(older_rules *rules)
{
    rules->calls.SDL_CreateRenderer = create_renderer;
    rules->calls.SDL_GetRenderer = get_renderer;
    rules->calls.SDL_GetRendererInfo = get_renderer_info;
    rules->calls.SDL_DestroyRenderer = destroy_renderer;
    rules->calls.SDL_RenderSetLogicalSize = set_logical_size;
    rules->calls.SDL_RenderSetVSync = set_vsync;
    rules->calls.SDL_RenderPresent = present_renderer;
    rules->calls.SDL_GetWindowSurface = get_surface;
    rules->calls.SDL_UpdateWindowSurfaceRects = update_areas;
    rules->calls.SDL_UpdateWindowSurface = update_surface;
    rules->calls.SDL_GL_SwapWindow = swap_window;
}
