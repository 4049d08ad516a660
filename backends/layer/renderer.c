/* Creates renderers, answers for them, and presents their pictures. A game's renderer is SDL's own,
 * and without a display it is SDL's software renderer. */
#include "backends/layer/renderer.h"

#include "backends/layer/digest.h"
#include "backends/layer/drawing_plan.h"
#include "backends/layer/imports.h"
#include "backends/layer/opengl.h"
#include "backends/layer/opengl_calls.h"
#include "backends/layer/present.h"
#include "backends/layer/real_drawing.h"
#include "backends/layer/renderer_info.h"
#include "backends/layer/resize.h"
#include "backends/layer/shared_surface.h"
#include "backends/layer/texture.h"
#include "backends/layer/window.h"

/* A replay has the recorded lag in place of vsync, and perhaps another graphics card. */
static SDL_Renderer *create_real(SDL_Window *window, const renderer_request *request)
{
    if (layer_has_player())
        return request->make(window, request->details);
    const char *driver = request->flags & RENDERER_SOFTWARE ? "software" : request->driver;
    if (layer_mode_has(RP_MODE_HEADLESS))
        driver = layer.run.drawing.has_opengl_renderer ? "opengl" : "software";
    SDL_Renderer *real = real_renderer_create(window, driver);
    if (!real && !layer_mode_has(RP_MODE_HEADLESS))
        real = real_renderer_create(window, NULL);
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

static int vsync_of(const renderer_request *request)
{
    const char *hint = SDL_GetHint(SDL_HINT_RENDER_VSYNC);
    return hint && *hint ? (int)SDL_GetHintBoolean(SDL_HINT_RENDER_VSYNC, SDL_TRUE)
                         : request->vsync;
}

/* What the game has drawn on the window's surface stays there. */
static void take_over_surface(game_window *window)
{
    shared_surface_update(window);
    const SDL_Surface *own = window->surface;
    if (own && own->pixels != window->surface_pixels)
        memcpy(own->pixels, window->surface_pixels, (size_t)own->pitch * (size_t)own->h);
}

SDL_Renderer *renderer_create(SDL_Window *window, const renderer_request *request)
{
    game_window *known = window_of(window);
    if (!layer_system() || known->renderer)
        return request->make(window, request->details);
    if (!window_size_is_allowed(known->size.pixels))
        return NULL;
    imports_lead_here();
    opengl_calls_watch();

    game_renderer made = {.window = known, .vsync = vsync_of(request)};
    made.line_method = line_method();
    made.handle = create_real(window, request);
    made.is_software = made.handle && (real_renderer_facts(made.handle).flags & RENDERER_SOFTWARE);
    if (renderer_info_settle(&made, request->flags) && renderer_add(&made)) {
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

void renderer_set_vsync(game_renderer *renderer, int vsync)
{
    renderer->vsync = vsync;
    if (layer_has_player())
        SDL_RenderSetVSync(renderer->handle, vsync);
}

/* A game may draw over its last picture, which a seek has then had no right to leave out. */
static void insist_on_whole_picture(const game_renderer *renderer)
{
    if (renderer->is_stale && layer_mode_has(RP_MODE_REPLAYING))
        rp_need(layer.run.system, NEED_EVERY_PICTURE);
}

void renderer_before_reading(game_renderer *renderer)
{
    drawing_plan_insist();
    if (!renderer->target)
        insist_on_whole_picture(renderer);
    renderer->is_on_card |= !renderer->is_software; /* whose pixels may go into any later call */
}

void renderer_check_pixels(game_renderer *renderer)
{
    if (!renderer->is_on_card)
        drawing_plan_insist();
    renderer->is_on_card = true;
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
bool renderer_present(game_renderer *known)
{
    SDL_Renderer *renderer = known->handle;
    rp_system *system = layer_system();
    if (!system || !known->window)
        return false;
    for (int i = 0; !layer.own_surface && i < SDL_abs(known->vsync); i++)
        present_wait_for_refresh(system);
    if (known->window->has_context)
        opengl_note_mixing(known);
    if (imports_have_missed_calls())
        renderer_check_pixels(known);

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
    return true;
}
