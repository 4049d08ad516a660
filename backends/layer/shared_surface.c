/* Points the game's surface at the pixels of SDL's own. */
#include "backends/layer/shared_surface.h"

#include "backends/layer/drawing_plan.h"
#include "backends/layer/surfaces.h"

bool surface_is_shared(const game_window *window)
{
    const Uint32 kind = RENDERER_SOFTWARE | RENDERER_ACCELERATED;
    return window->surface && !window->surface_is_stale && window->renderer &&
           (window->renderer->info.flags & kind) == RENDERER_SOFTWARE;
}

void shared_surface_update(game_window *window)
{
    SDL_Surface *own = window->surface;
    if (own)
        own->pixels = window->surface_pixels;
    if (!own || !surface_is_shared(window))
        return;
    drawing_plan_insist();
    window->renderer->is_on_card = true;
    const SDL_Surface *real =
        window->renderer->is_software ? SDL_GetWindowSurface(window->handle) : NULL;
    if (real && real->h == own->h && real->pitch == own->pitch &&
        surface_format(real) == surface_format(own))
        own->pixels = real->pixels;
}
