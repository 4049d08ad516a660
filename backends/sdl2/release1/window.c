/* Creates the window, and answers for its size in place of the desktop. */
#include "backends/sdl2/release1/window.h"

#include "backends/layer/desktop.h"
#include "backends/layer/queue.h"
#include "backends/layer/window.h"
#include "backends/sdl2/release1/state.h"

static void set_size(extent size)
{
    release1.size = size;
    if (first_window())
        first_window()->size = (window_size){size, size};
}

static SDL_Window *create_window(const char *title, int x, int y, int width, int height,
                                 Uint32 flags)
{
    if (layer_system() && (flags & SDL_WINDOW_VULKAN)) /* whose frames never pass through SDL */
        release1_note_unreadable_picture(layer.run.system);
    if (!layer_system() || first_window())
        return SDL_CreateWindow(title, x, y, width, height, flags);

    /* Many games ask for OpenGL only for the renderer's sake. */
    const Uint32 needs_display =
        SDL_WINDOW_FULLSCREEN_DESKTOP | (release1.is_offscreen ? 0 : SDL_WINDOW_OPENGL);
    const Uint32 left_out = layer_mode_has(RP_MODE_HEADLESS) ? needs_display : 0;
    release1.size = width > 0 && height > 0 ? (extent){width, height}
                                            : (extent){USUAL_DESKTOP_WIDTH, USUAL_DESKTOP_HEIGHT};
    SDL_Window *window =
        SDL_CreateWindow(title, x, y, release1.size.width, release1.size.height, flags & ~left_out);
    if (window) /* which always counted as shown */
        window_add(window, flags & ~(Uint32)SDL_WINDOW_HIDDEN, release1.size);
    return window;
}

static int create_both(int width, int height, Uint32 flags, SDL_Window **window,
                       SDL_Renderer **renderer)
{
    *window =
        create_window(NULL, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, width, height, flags);
    *renderer = *window ? layer.older.calls.SDL_CreateRenderer(*window, -1, 0) : NULL;
    return *renderer ? 0 : -1;
}

static void destroy_window(SDL_Window *window)
{
    if (is_first_window(window)) {
        canvas_close_display(&release1.canvas);
        window_forget(first_window());
        if (!release1.renderer) /* which the game may destroy afterwards */
            release1_clear();
    }
    SDL_DestroyWindow(window);
}

static void resize_canvas_with_window(void)
{
    int logical_width = 0;
    if (release1.renderer) {
        SDL_RenderFlush(release1.renderer);
        SDL_RenderGetLogicalSize(release1.renderer, &logical_width, NULL);
    }
    if (release1.canvas.surface && logical_width == 0 &&
        canvas_resize(&release1.canvas, release1.size) && release1.renderer)
        SDL_RenderSetViewport(release1.renderer, NULL);
    queue_add(&(SDL_Event){.window = {SDL_WINDOWEVENT, our_SDL_GetTicks(), window_id(),
                                      SDL_WINDOWEVENT_SIZE_CHANGED, .data1 = release1.size.width,
                                      .data2 = release1.size.height}});
}

static void set_window_size(SDL_Window *window, int width, int height)
{
    SDL_SetWindowSize(window, width, height);
    if (!is_first_window(window) || width <= 0 || height <= 0 ||
        extents_are_equal(release1.size, (extent){width, height}))
        return;
    set_size((extent){width, height});
    if (release1_uses_canvas())
        resize_canvas_with_window();
}

/* A canvas is scaled to the window, and so keeps its size. */
static void follow_resize(extent size)
{
    if (release1_uses_canvas())
        return;
    set_size(size);
    if (first_window() && layer_mode_has(RP_MODE_REPLAYING))
        SDL_SetWindowSize(first_window()->handle, SDL_min(size.width, RP_MAX_FRAME_SIDE),
                          SDL_min(size.height, RP_MAX_FRAME_SIDE));
}

static int set_fullscreen(SDL_Window *window, Uint32 flags)
{
    if (!layer_system() || !is_first_window(window))
        return SDL_SetWindowFullscreen(window, flags);
    first_window()->flags ^= (first_window()->flags ^ flags) & SDL_WINDOW_FULLSCREEN_DESKTOP;
    if (!layer_mode_has(RP_MODE_HEADLESS))
        SDL_SetWindowFullscreen(window, flags);
    return 0;
}

static void quit_subsystem(Uint32 flags)
{
    if (flags & SDL_INIT_VIDEO)
        canvas_close_display(&release1.canvas);
    our_SDL_QuitSubSystem(flags);
    if (!SDL_WasInit(SDL_INIT_VIDEO))
        release1_clear();
}

static void quit(void)
{
    canvas_close_display(&release1.canvas);
    our_SDL_Quit();
    release1_clear();
}

void release1_add_window(older_rules *rules)
{
    rules->resize = follow_resize;
    rules->calls.SDL_CreateWindow = create_window;
    rules->calls.SDL_CreateWindowAndRenderer = create_both;
    rules->calls.SDL_DestroyWindow = destroy_window;
    rules->calls.SDL_SetWindowSize = set_window_size;
    rules->calls.SDL_SetWindowFullscreen = set_fullscreen;
    rules->calls.SDL_QuitSubSystem = quit_subsystem;
    rules->calls.SDL_Quit = quit;
}
