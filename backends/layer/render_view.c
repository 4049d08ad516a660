/* The calls that say how a renderer draws. SDL gets them all, and so gives its own answers. */
#include "backends/layer/digest.h"
#include "backends/layer/texture.h"

sdl_status our_SDL_SetRenderTarget(SDL_Renderer *renderer, SDL_Texture *texture)
{
    game_renderer *known = renderer_of(renderer);
    const sdl_status result = SDL_SetRenderTarget(renderer, texture);
    if (result == STATUS_OK && known->target != texture_of(texture)) {
        known->target = texture_of(texture);
        if (known->target && !IS_SDL3) /* where each target keeps its own */
            known->target->view =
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

sdl_status our_SDL_RenderSetScale(SDL_Renderer *renderer, float x, float y)
{
    render_view *view = current_view(renderer_of(renderer));
    const bool is_default = x == 1 && y == 1 && (IS_SDL3 || !view->logical_size.width);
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

/* With a logical size, the whole window is not where SDL2 would have put the viewport. */
sdl_status our_SDL_RenderSetViewport(SDL_Renderer *renderer, const SDL_Rect *area)
{
    render_view *view = current_view(renderer_of(renderer));
    view->viewport = area ? digest_scaled(view, area) : !IS_SDL3 && view->logical_size.width;
    return SDL_RenderSetViewport(renderer, area);
}

sdl_status our_SDL_RenderSetClipRect(SDL_Renderer *renderer, const SDL_Rect *area)
{
    render_view *view = current_view(renderer_of(renderer));
    view->clip = area ? digest_scaled(view, area) : 0;
    return SDL_RenderSetClipRect(renderer, area);
}

sdl_status our_SDL_SetRenderDrawBlendMode(SDL_Renderer *renderer, SDL_BlendMode mode)
{
    game_renderer *known = renderer_of(renderer);
    if (!renderer_has_blend_mode(known, mode))
        return SDL_Unsupported();
    known->blend_mode = mode;
    if (SDL_SetRenderDrawBlendMode(renderer, mode) != STATUS_OK)
        SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    return STATUS_OK;
}

sdl_status our_SDL_GetRenderDrawBlendMode(SDL_Renderer *renderer, SDL_BlendMode *mode)
{
    if (mode)
        *mode = renderer_of(renderer)->blend_mode;
    return STATUS_OK;
}
