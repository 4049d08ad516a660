/* The calls that say how a renderer draws. SDL gets them all, and so gives its own answers. */
#include "backends/layer/digest.h"
#include "backends/layer/texture.h"

int our_SDL_SetRenderTarget(SDL_Renderer *renderer, SDL_Texture *texture)
{
    game_renderer *known = renderer_of(renderer);
    const int result = SDL_SetRenderTarget(renderer, texture);
    if (result == 0 && known->target != texture_of(texture)) {
        known->target = texture_of(texture);
        known->target_view =
            (render_view){.has_integer_scale = known->window_view.has_integer_scale};
    }
    return result;
}

/* SDL would answer with a texture of its own, for a format that it has to convert. */
SDL_Texture *our_SDL_GetRenderTarget(SDL_Renderer *renderer)
{
    const game_texture *target = renderer_of(renderer)->target;
    return target ? target->handle : NULL;
}

/* SDL works out both anew from a logical size. */
static void fit_logical_size(render_view *view)
{
    const char *mode = SDL_GetHint(SDL_HINT_RENDER_LOGICAL_SIZE_MODE);
    view->overscans = mode && (*mode == '1' || SDL_strcasecmp(mode, "overscan") == 0);
    view->scale = view->viewport = 0;
}

int our_SDL_RenderSetLogicalSize(SDL_Renderer *renderer, int width, int height)
{
    render_view *view = current_view(renderer_of(renderer));
    view->logical_size = width > 0 && height > 0 ? (extent){width, height} : (extent){0};
    fit_logical_size(view);
    return SDL_RenderSetLogicalSize(renderer, width, height);
}

int our_SDL_RenderSetIntegerScale(SDL_Renderer *renderer, SDL_bool enabled)
{
    game_renderer *known = renderer_of(renderer);
    known->window_view.has_integer_scale = known->target_view.has_integer_scale = enabled;
    if (current_view(known)->logical_size.width)
        fit_logical_size(current_view(known));
    return SDL_RenderSetIntegerScale(renderer, enabled);
}

int our_SDL_RenderSetScale(SDL_Renderer *renderer, float x, float y)
{
    render_view *view = current_view(renderer_of(renderer));
    const bool is_default = x == 1 && y == 1 && !view->logical_size.width;
    view->scale = is_default ? 0 : digest_point(0, x, y);
    return SDL_RenderSetScale(renderer, x, y);
}

/* SDL multiplies an area by the scale that holds when it is set. */
static uint64_t digest_scaled(const render_view *view, const SDL_Rect *area)
{
    const SDL_FRect exact = area_in_floats(*area);
    return digest_area(digest_point(view->scale, (float)view->logical_size.width,
                                    (float)view->logical_size.height),
                       &exact);
}

/* With a logical size, the whole window is not where SDL would have put the viewport. */
int our_SDL_RenderSetViewport(SDL_Renderer *renderer, const SDL_Rect *area)
{
    render_view *view = current_view(renderer_of(renderer));
    view->viewport = area ? digest_scaled(view, area) : view->logical_size.width != 0;
    return SDL_RenderSetViewport(renderer, area);
}

int our_SDL_RenderSetClipRect(SDL_Renderer *renderer, const SDL_Rect *area)
{
    render_view *view = current_view(renderer_of(renderer));
    view->clip = area ? digest_scaled(view, area) : 0;
    return SDL_RenderSetClipRect(renderer, area);
}

int our_SDL_SetRenderDrawBlendMode(SDL_Renderer *renderer, SDL_BlendMode mode)
{
    game_renderer *known = renderer_of(renderer);
    if (!renderer_has_blend_mode(known, mode))
        return SDL_Unsupported();
    known->blend_mode = mode;
    if (SDL_SetRenderDrawBlendMode(renderer, mode) != 0)
        SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    return 0;
}

int our_SDL_GetRenderDrawBlendMode(SDL_Renderer *renderer, SDL_BlendMode *mode)
{
    *mode = renderer_of(renderer)->blend_mode;
    return 0;
}

/* ---- A dense screen, which the window of a replay is not on ---- */

/* A logical position is origin + points * step. */
typedef struct point_mapping {
    SDL_FPoint origin, step;
} point_mapping;

/* False where a point is a pixel, and SDL's own answer holds. */
static bool map_points(SDL_Renderer *renderer, point_mapping *mapping)
{
    const game_window *window = renderer_of(renderer)->window;
    if (!window || extents_are_equal(window->size.points, window->size.pixels))
        return false;
    SDL_FPoint scale;
    SDL_RenderGetScale(renderer, &scale.x, &scale.y);
    SDL_RenderWindowToLogical(renderer, 0, 0, &mapping->origin.x, &mapping->origin.y);
    mapping->step.x = (float)window->size.pixels.width / (float)window->size.points.width / scale.x;
    mapping->step.y =
        (float)window->size.pixels.height / (float)window->size.points.height / scale.y;
    return true;
}

void our_SDL_RenderWindowToLogical(SDL_Renderer *renderer, int x, int y, float *logical_x,
                                   float *logical_y)
{
    point_mapping mapping;
    if (!map_points(renderer, &mapping)) {
        SDL_RenderWindowToLogical(renderer, x, y, logical_x, logical_y);
        return;
    }
    if (logical_x)
        *logical_x = mapping.origin.x + (float)x * mapping.step.x;
    if (logical_y)
        *logical_y = mapping.origin.y + (float)y * mapping.step.y;
}

void our_SDL_RenderLogicalToWindow(SDL_Renderer *renderer, float logical_x, float logical_y, int *x,
                                   int *y)
{
    point_mapping mapping;
    if (map_points(renderer, &mapping))
        extent_give((extent){(int)((logical_x - mapping.origin.x) / mapping.step.x),
                             (int)((logical_y - mapping.origin.y) / mapping.step.y)},
                    x, y);
    else
        SDL_RenderLogicalToWindow(renderer, logical_x, logical_y, x, y);
}
