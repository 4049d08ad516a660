/* The calls for a renderer and its view that SDL2 lacks, or has in another form. */
#include "backends/layer/renderer.h"

#include "backends/layer/digest.h"
#include "backends/layer/texture.h"
#include "backends/layer/window.h"
#include "backends/sdl3/gpu.h"

/* ---- Creating ---- */

static SDL_Renderer *create(SDL_Window *window, const void *properties)
{
    (void)window;
    return SDL_CreateRendererWithProperties(*(const SDL_PropertiesID *)properties);
}

/* SDL3 answers through properties, so those are made to say what was recorded. */
static void publish_facts(game_renderer *renderer)
{
    const SDL_PropertiesID properties = SDL_GetRendererProperties(renderer->handle);
    renderer_facts *facts = &renderer->info;
    SDL_SetStringProperty(properties, SDL_PROP_RENDERER_NAME_STRING, facts->name);
    SDL_SetNumberProperty(properties, SDL_PROP_RENDERER_MAX_TEXTURE_SIZE_NUMBER,
                          facts->largest_texture.width);
    SDL_SetPointerProperty(properties, SDL_PROP_RENDERER_TEXTURE_FORMATS_POINTER, facts->formats);
    SDL_SetNumberProperty(properties, SDL_PROP_RENDERER_VSYNC_NUMBER, renderer->vsync);
}

SDL_Renderer *our_SDL_CreateRendererWithProperties(SDL_PropertiesID asked)
{
    SDL_Window *window =
        SDL_GetPointerProperty(asked, SDL_PROP_RENDERER_CREATE_WINDOW_POINTER, NULL);
    if (!window_of(window))
        return SDL_CreateRendererWithProperties(asked);
    if (window_of(window)->surface) {
        SDL_SetError("Surface already associated with window");
        return NULL;
    }
    const renderer_request request = {
        create, &asked, SDL_GetStringProperty(asked, SDL_PROP_RENDERER_CREATE_NAME_STRING, NULL), 0,
        (int)SDL_GetNumberProperty(asked, SDL_PROP_RENDERER_CREATE_PRESENT_VSYNC_NUMBER, 0)};
    SDL_Renderer *handle = renderer_create(window, &request);
    if (renderer_of(handle))
        publish_facts(renderer_of(handle));
    return handle;
}

SDL_Renderer *our_SDL_CreateRenderer(SDL_Window *window, const char *driver)
{
    const SDL_PropertiesID properties = SDL_CreateProperties();
    SDL_SetPointerProperty(properties, SDL_PROP_RENDERER_CREATE_WINDOW_POINTER, window);
    SDL_SetStringProperty(properties, SDL_PROP_RENDERER_CREATE_NAME_STRING, driver);
    SDL_Renderer *renderer = our_SDL_CreateRendererWithProperties(properties);
    SDL_DestroyProperties(properties);
    return renderer;
}

#if SDL_VERSION_ATLEAST(3, 4, 0)
/* The game wants it for shaders of its own, which no other renderer could stand in for. */
SDL_Renderer *our_SDL_CreateGPURenderer(SDL_GPUDevice *device, SDL_Window *window)
{
    if (!layer_system())
        return SDL_CreateGPURenderer(device, window);
    gpu_note_use();
    return layer.own.gpu_renderer = SDL_CreateGPURenderer(device, window);
}
#endif

/* ---- Answers ---- */

const char *our_SDL_GetRendererName(SDL_Renderer *renderer)
{
    return renderer_of(renderer)->info.name;
}

bool our_SDL_GetRenderOutputSize(SDL_Renderer *renderer, int *width, int *height)
{
    const game_window *window = renderer_of(renderer)->window;
    if (!window)
        return SDL_GetRenderOutputSize(renderer, width, height);
    extent_give(window->size.pixels, width, height);
    return true;
}

bool our_SDL_SetRenderVSync(SDL_Renderer *renderer, int vsync)
{
    renderer_set_vsync(renderer_of(renderer), vsync);
    publish_facts(renderer_of(renderer));
    return true;
}

bool our_SDL_GetRenderVSync(SDL_Renderer *renderer, int *vsync)
{
    if (vsync)
        *vsync = renderer_of(renderer)->vsync;
    return true;
}

bool our_SDL_RenderPresent(SDL_Renderer *renderer)
{
    game_renderer *known = renderer_of(renderer);
    if (known && !known->target && renderer_present(known))
        return true;
    const bool is_shown = SDL_RenderPresent(renderer);
    if (!known && renderer && renderer == layer.own.gpu_renderer && layer_system())
        gpu_end_iteration();
    return is_shown;
}

/* It frees the surface, which may be NULL. */
static SDL_Surface *in_format(SDL_Surface *surface, SDL_PixelFormat format)
{
    if (!surface || surface->format == format)
        return surface;
    SDL_Surface *converted = SDL_ConvertSurface(surface, format);
    SDL_DestroySurface(surface);
    return converted;
}

/* Each of SDL's renderers has a format of its own. A window gets OpenGL's, without transparency. */
SDL_Surface *our_SDL_RenderReadPixels(SDL_Renderer *renderer, const SDL_Rect *area)
{
    game_renderer *known = renderer_of(renderer);
    renderer_before_reading(known);
    SDL_Surface *read = SDL_RenderReadPixels(renderer, area);
    if (known->target)
        return in_format(read, known->target->copy.format);
    return in_format(in_format(read, SDL_PIXELFORMAT_RGBX32), SDL_PIXELFORMAT_RGBA32);
}

bool our_SDL_GL_GetSwapInterval(int *interval)
{
    if (!interval)
        return SDL_InvalidParamError("interval");
    *interval = layer.swap_interval;
    return true;
}

/* ---- The view ---- */

bool our_SDL_SetRenderLogicalPresentation(SDL_Renderer *renderer, int width, int height,
                                          SDL_RendererLogicalPresentation mode)
{
    render_view *view = current_view(renderer_of(renderer));
    const bool has_size = mode != SDL_LOGICAL_PRESENTATION_DISABLED && width > 0 && height > 0;
    view->logical_size = has_size ? (extent){width, height} : (extent){0};
    view->has_integer_scale = mode == SDL_LOGICAL_PRESENTATION_INTEGER_SCALE;
    view->overscans = mode == SDL_LOGICAL_PRESENTATION_OVERSCAN;
    view->stretches = mode == SDL_LOGICAL_PRESENTATION_STRETCH;
    return SDL_SetRenderLogicalPresentation(renderer, width, height, mode);
}

bool our_SDL_SetRenderColorScale(SDL_Renderer *renderer, float scale)
{
    renderer_of(renderer)->colour_scale = scale == 1 ? 0 : digest_point(0, scale, scale);
    return SDL_SetRenderColorScale(renderer, scale);
}
