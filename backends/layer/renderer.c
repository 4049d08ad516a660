/* Creates renderers, answers for them, and presents their pictures. A game's renderer is SDL's own,
 * and without a display it is SDL's software renderer. */
#include "backends/layer/digest.h"
#include "backends/layer/drawing_plan.h"
#include "backends/layer/imports.h"
#include "backends/layer/opengl.h"
#include "backends/layer/opengl_calls.h"
#include "backends/layer/present.h"
#include "backends/layer/renderer_info.h"
#include "backends/layer/resize.h"
#include "backends/layer/shared_surface.h"
#include "backends/layer/texture.h"
#include "backends/layer/window.h"

static int driver_named(const char *name)
{
    SDL_RendererInfo info;
    for (int index = 0; SDL_GetRenderDriverInfo(index, &info) == 0; index++) {
        if (strcmp(info.name, name) == 0)
            return index;
    }
    return -1;
}

/* A replay has the recorded lag in place of vsync, and perhaps another graphics card. */
static SDL_Renderer *create_real(SDL_Window *window, int index, Uint32 flags)
{
    if (layer_has_player())
        return SDL_CreateRenderer(window, index, flags);
    if (layer_mode_has(RP_MODE_HEADLESS))
        index = driver_named(layer.run.drawing.has_opengl_renderer ? "opengl" : "software");
    else if (flags & SDL_RENDERER_SOFTWARE)
        index = driver_named("software");
    SDL_Renderer *real = SDL_CreateRenderer(window, index, 0);
    if (!real && !layer_mode_has(RP_MODE_HEADLESS))
        real = SDL_CreateRenderer(window, -1, 0);
    if (real)
        SDL_RenderSetVSync(real, false);
    return real;
}

/* SDL reads this hint once, and the first of its methods is the default. */
static int line_method(void)
{
    const char *hint = SDL_GetHint(SDL_HINT_RENDER_LINE_METHOD);
    return hint ? SDL_max(SDL_atoi(hint), 1) : 1;
}

static bool wants_vsync(Uint32 flags)
{
    const char *hint = SDL_GetHint(SDL_HINT_RENDER_VSYNC);
    return hint && *hint ? SDL_GetHintBoolean(SDL_HINT_RENDER_VSYNC, SDL_TRUE)
                         : flags & SDL_RENDERER_PRESENTVSYNC;
}

/* What the game has drawn on the window's surface stays there. */
static void take_over_surface(game_window *window)
{
    shared_surface_update(window);
    const SDL_Surface *own = window->surface;
    if (own && own->pixels != window->surface_pixels)
        memcpy(own->pixels, window->surface_pixels, (size_t)own->pitch * (size_t)own->h);
}

SDL_Renderer *our_SDL_CreateRenderer(SDL_Window *window, int index, Uint32 flags)
{
    game_window *known = window_of(window);
    if (!layer_system() || known->renderer)
        return SDL_CreateRenderer(window, index, flags);
    if (!window_size_is_allowed(known->size.pixels))
        return NULL;
    imports_lead_here();
    opengl_calls_watch();

    game_renderer made = {.window = known, .wants_vsync = wants_vsync(flags)};
    made.line_method = line_method();
    made.handle = create_real(window, index, flags);
    SDL_RendererInfo real = {0};
    if (made.handle)
        SDL_GetRendererInfo(made.handle, &real);
    made.is_software = real.flags & SDL_RENDERER_SOFTWARE;
    if (renderer_info_settle(&made, flags) && renderer_add(&made)) {
        resize_settle(known);
        take_over_surface(known);
        return made.handle;
    }
    if (made.handle) {
        SDL_DestroyRenderer(made.handle);
        SDL_SetError("There was no such renderer when this was recorded");
    }
    return NULL;
}

/* SDL may have a renderer of its own behind a window's surface. */
SDL_Renderer *our_SDL_GetRenderer(SDL_Window *window)
{
    const game_window *known = window_of(window);
    if (known->renderer)
        return known->renderer->handle;
    return known->surface ? NULL : SDL_GetRenderer(window);
}

void our_SDL_DestroyRenderer(SDL_Renderer *renderer)
{
    game_window *window = renderer_of(renderer)->window;
    renderer_forget(renderer_of(renderer));
    if (window)
        shared_surface_update(window);
    SDL_DestroyRenderer(renderer);
}

int our_SDL_GetRendererInfo(SDL_Renderer *renderer, SDL_RendererInfo *info)
{
    const game_renderer *known = renderer_of(renderer);
    *info = known->info;
    info->flags |= known->wants_vsync ? SDL_RENDERER_PRESENTVSYNC : 0;
    return 0;
}

int our_SDL_GetRendererOutputSize(SDL_Renderer *renderer, int *width, int *height)
{
    const game_renderer *known = renderer_of(renderer);
    if (known->target || !known->window)
        return SDL_GetRendererOutputSize(renderer, width, height);
    extent_give(known->window->size.pixels, width, height);
    return 0;
}

int our_SDL_RenderSetVSync(SDL_Renderer *renderer, int vsync)
{
    renderer_of(renderer)->wants_vsync = vsync != 0;
    if (layer_has_player())
        SDL_RenderSetVSync(renderer, vsync);
    return 0;
}

/* A game may draw over its last picture, which a seek has then had no right to leave out. */
static void insist_on_whole_picture(const game_renderer *renderer)
{
    if (renderer->is_stale && layer_mode_has(RP_MODE_REPLAYING))
        rp_need(layer.run.system, NEED_EVERY_PICTURE);
}

/* What a graphics card has drawn may go into any later call. */
int our_SDL_RenderReadPixels(SDL_Renderer *renderer, const SDL_Rect *area, Uint32 format,
                             void *pixels, int pitch)
{
    game_renderer *known = renderer_of(renderer);
    drawing_plan_insist();
    if (!known->target)
        insist_on_whole_picture(known);
    known->is_on_card |= !known->is_software;
    return SDL_RenderReadPixels(renderer, area, format, pixels, pitch);
}

static bool read_software(const game_renderer *renderer)
{
    SDL_RenderPresent(renderer->handle);
    const SDL_Surface *real = SDL_GetWindowSurface(renderer->window->handle);
    SDL_Surface *shown = present_shown(renderer->window, renderer->window->size.pixels);
    if (real && shown)
        present_copy(real, shown, (SDL_Rect){0, 0, shown->w, shown->h});
    return real && shown;
}

static bool read_opengl(const game_renderer *renderer)
{
    SDL_RenderFlush(renderer->handle);
    const bool is_read = opengl_read_window(renderer->window);
    SDL_RenderPresent(renderer->handle);
    return is_read;
}

/* Where nothing is shown, SDL still has to let go of the commands that it holds. */
void our_SDL_RenderPresent(SDL_Renderer *renderer)
{
    game_renderer *known = renderer_of(renderer);
    rp_system *system = layer_system();
    if (!system || !known->window) {
        SDL_RenderPresent(renderer);
        return;
    }
    if (known->wants_vsync && !layer.own_surface)
        present_wait_for_refresh(system);
    if (known->window->has_context)
        opengl_note_mixing(known);
    if (imports_have_missed_calls() && !known->is_on_card) {
        drawing_plan_insist();
        known->is_on_card = true;
    }

    window_picture made = {known->is_on_card ? ORIGIN_CARD : ORIGIN_CALLS, digest_take(known),
                           .is_inexact = known->is_inexact && !known->is_on_card,
                           .has_opengl = !known->is_software};
    if (!known->is_undrawn || known->is_on_card)
        insist_on_whole_picture(known);
    if (layer.run.drawing.reads_pixels && !known->is_undrawn &&
        !(layer.own_surface && *layer.own_surface))
        made.is_drawn = known->is_software ? read_software(known) : read_opengl(known);
    else if (present_is_worth_showing())
        SDL_RenderPresent(renderer);
    else
        SDL_RenderFlush(renderer);
    present_window(system, known->window, made);
    known->is_undrawn = known->is_software && !known->is_on_card && layer.windows.count == 1 &&
                        !known->window->surface && rp_may_leave_undrawn(system);
    known->is_stale |= known->is_undrawn;
}
