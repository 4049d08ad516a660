/* OpenGL is slow to start, and many games only probe it. So the replay of a recording that showed
 * nothing with it goes without, unless it fails. */
#include "backends/layer/opengl.h"

#include "backends/layer/answer.h"
#include "backends/layer/present.h"
#include "backends/layer/real_drawing.h"
#include "backends/layer/window.h"
#include "backends/machine/game_code.h"
#include "backends/opengl/read_back.h"
#include "backends/opengl/software.h"

#define SHOWS_OPENGL "opengl"
#define MIXES_OPENGL "opengl with a renderer"

enum { NUMBER_TEXT_SIZE = 16 };

static void need_x_server(uint32_t further_needs)
{
    rp_need(layer.run.system, NEED_X_SERVER | further_needs);
    if (!(rp_granted(layer.run.system) & NEED_X_SERVER))
        layer_warn_once(&layer.run.drawing.warned_of_opengl,
                        "the game needs an X server, which `reprise test` would start");
}

void opengl_plan(rp_system *system)
{
    drawing_plan *plan = &layer.run.drawing;
    const uint32_t granted = rp_granted(system);
    const char *shows = answer_recall(SHOWS_OPENGL);
    plan->has_opengl_renderer = (granted & NEED_OPENGL_RENDERER) || answer_recall(MIXES_OPENGL);
    plan->has_opengl = (granted & NEED_OPENGL) || (shows && *shows) || plan->has_opengl_renderer;
    if (plan->has_opengl_renderer) /* which SDL cannot resize without one */
        need_x_server(0);

    const bool has_x_server = (granted & NEED_X_SERVER) && SDL_getenv("DISPLAY");
    plan->is_offscreen = plan->has_opengl && !has_x_server;
    SDL_setenv(VIDEO_DRIVER_VARIABLE,
               has_x_server         ? "x11"
               : plan->is_offscreen ? "offscreen"
                                    : "dummy",
               true);
    SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    SDL_setenv("LIBGL_ALWAYS_SOFTWARE", "1", true);
    if (game_code_imports("SDL_GetWindowWMInfo") || game_code_imports("SDL_GetWMInfo"))
        rp_wish(system, NEED_X_SERVER);
}

bool opengl_prepare(void)
{
    const drawing_plan *plan = &layer.run.drawing;
    const int device = plan->is_offscreen ? software_device_index() : -1;
    char number[NUMBER_TEXT_SIZE];
    if (device >= 0) /* SDL's own name of the hint is misspelt in this way */
        SDL_SetHintWithPriority("SDL_HINT_EGL_DEVICE", SDL_itoa(device, number, 10),
                                SDL_HINT_OVERRIDE);
    return plan->has_opengl || !layer_mode_has(RP_MODE_HEADLESS);
}

sdl_status our_SDL_GL_LoadLibrary(const char *path)
{
    if (!opengl_prepare())
        rp_wish(layer.run.system, NEED_OPENGL);
    return SDL_GL_LoadLibrary(path);
}

/* ---- Contexts ---- */

static SDL_Window *drawable_of(const game_window *window)
{
    return window->drawable ? window->drawable : window->handle;
}

/* A buffer without a display keeps the size that it was made with, so a new one takes its place. */
void opengl_follow_size(game_window *window)
{
    if (!layer_mode_has(RP_MODE_HEADLESS) || layer.run.drawing.has_opengl_renderer ||
        !(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_OPENGL))
        return;
    SDL_Window *old = drawable_of(window);
    SDL_Window *fitting = real_window_create_hidden(window->size.pixels);
    if (!fitting) {
        rp_fail(layer.run.system, RP_BAD_FILE, "cannot resize OpenGL's buffer: %s", SDL_GetError());
        return;
    }
    if (SDL_GL_GetCurrentWindow() == old)
        SDL_GL_MakeCurrent(fitting, SDL_GL_GetCurrentContext());
    if (window->drawable)
        SDL_DestroyWindow(window->drawable);
    window->drawable = fitting;
}

/* glXGetProcAddress() is left out, since it serves EGL's contexts too. */
static bool insists_on_glx(void)
{
    static const char *const names[] = {"glXQueryVersion",
                                        "glXQueryExtensionsString",
                                        "glXGetClientString",
                                        "glXGetCurrentDisplay",
                                        "glXGetCurrentContext",
                                        "glXGetCurrentDrawable",
                                        "glewInit"};
    bool found = false;
    for (size_t i = 0; !found && i < SDL_arraysize(names); i++)
        found = game_code_imports(names[i]);
    return found;
}

static void note_no_context(void)
{
    drawing_plan *plan = &layer.run.drawing;
    rp_wish(layer.run.system, plan->has_opengl ? NEED_X_SERVER : NEED_OPENGL);
    if (plan->is_offscreen && software_device_index() < 0)
        layer_warn_once(&plan->warned_of_opengl,
                        "OpenGL without a display needs Mesa's EGL: install it (Debian's packages "
                        "are libegl1, libegl-mesa0 and libgl1-mesa-dri)");
}

/* Until the game shows a picture, it may be drawing one that never passes through SDL. */
SDL_GLContext our_SDL_GL_CreateContext(SDL_Window *window)
{
    game_window *known = window_of(window);
    const bool is_headless = layer_system_quietly() && layer_mode_has(RP_MODE_HEADLESS);
    if (is_headless && layer.run.drawing.is_offscreen && insists_on_glx())
        need_x_server(0);
    SDL_GLContext context = SDL_GL_CreateContext(drawable_of(known));
    known->has_context |= context != NULL;
    if (is_headless && !context)
        note_no_context();
    if (context && layer_system_quietly() && !known->has_presented)
        rp_unreadable_picture(layer.run.system);
    return context;
}

sdl_status our_SDL_GL_MakeCurrent(SDL_Window *window, SDL_GLContext context)
{
    return SDL_GL_MakeCurrent(drawable_of(window_of(window)), context);
}

SDL_Window *our_SDL_GL_GetCurrentWindow(void)
{
    SDL_Window *current = SDL_GL_GetCurrentWindow();
    for (size_t i = 0; current && i < layer.windows.count; i++) {
        if (layer.windows.items[i]->drawable == current)
            return layer.windows.items[i]->handle;
    }
    return current;
}

/* Nobody sees the one buffer of the offscreen driver before a swap, so it is as good as two. */
sdl_status our_SDL_GL_GetAttribute(SDL_GLattr attribute, int *value)
{
    const sdl_status result = SDL_GL_GetAttribute(attribute, value);
    if (result == STATUS_OK && attribute == SDL_GL_DOUBLEBUFFER && layer.run.drawing.is_offscreen)
        *value = 1;
    return result;
}

/* ---- OpenGL in a renderer's context ---- */

void opengl_note_mixing(game_renderer *renderer)
{
    if (renderer->is_on_card || !layer_system_quietly())
        return;
    if (layer_mode_has(RP_MODE_HEADLESS) && !layer.run.drawing.has_opengl_renderer)
        need_x_server(NEED_OPENGL_RENDERER);
    answer_keep(MIXES_OPENGL, "yes");
    renderer->is_on_card = true;
}

void opengl_note_call(void)
{
    if (!layer.renderers || layer.renderers->is_on_card)
        return;
    for (size_t i = 0; i < layer.windows.count; i++) {
        if (layer.windows.items[i]->has_context)
            return;
    }
    if (layer.renderers->window)
        opengl_note_mixing(layer.renderers);
}

opengl_function our_SDL_GL_GetProcAddress(const char *name)
{
    if (strncmp(name, "glGet", strlen("glGet")) != 0) /* with which a game only asks */
        opengl_note_call();
    return SDL_GL_GetProcAddress(name);
}

/* ---- Showing ---- */

/* A replay has the recorded lag in place of vsync. */
sdl_status our_SDL_GL_SetSwapInterval(int interval)
{
    layer.swap_interval = interval;
    SDL_GL_SetSwapInterval(layer_has_player() ? interval : 0);
    return STATUS_OK;
}

bool opengl_read_window(game_window *window)
{
    SDL_Surface *shown = present_shown(window, window->size.pixels);
    return shown && read_back_window(real_opengl_function, shown->pixels, shown->w, shown->h);
}

static void note_swap(game_window *window)
{
    answer_keep(SHOWS_OPENGL, "used");
    if (window->renderer && (window->renderer->digest || !window->has_context))
        opengl_note_mixing(window->renderer);
    if (layer_mode_has(RP_MODE_HEADLESS) && !layer.run.drawing.has_opengl)
        rp_need(layer.run.system, NEED_OPENGL);
}

sdl_void our_SDL_GL_SwapWindow(SDL_Window *window)
{
    game_window *known = window_of(window);
    rp_system *system = layer_system();
    if (system)
        note_swap(known);
    const bool is_headless = layer_mode_has(RP_MODE_HEADLESS);
    const bool is_wanted = layer_mode_has(RP_MODE_REPLAYING) || layer.run.drawing.reads_pixels;
    const bool is_read = system && is_headless && is_wanted && opengl_read_window(known);
    if (is_headless || present_is_worth_showing())
        SDL_GL_SwapWindow(drawable_of(known));
    if (system)
        present_window(system, known,
                       (window_picture){ORIGIN_CARD, .is_drawn = is_read, .has_opengl = true});
    RETURN_OK;
}
