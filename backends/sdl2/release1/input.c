/* Maps the mouse from the real window to the canvas, and from there to the window that the game
 * sees. */
#include "backends/sdl2/release1/input.h"

#include "backends/layer/queue.h"
#include "backends/layer/window_input.h"
#include "backends/sdl2/devices.h"
#include "backends/sdl2/release1/state.h"

enum { UNSCALED_SIDE = 32767 };

static SDL_Window *real_window(void)
{
    return first_window() ? first_window()->handle : NULL;
}

static void gather_window_event(rp_system *system, const SDL_WindowEvent *event)
{
    const bool is_resize = window_event_is_resize(event->event);
    if (event->event == SDL_WINDOWEVENT_EXPOSED || is_resize)
        canvas_draw(&release1.canvas, real_window());
    if (!is_resize || !release1_uses_canvas())
        window_input_push(system, event->event, event->data1, event->data2);
}

static void gather(rp_system *system)
{
    const extent unscaled = {UNSCALED_SIDE, UNSCALED_SIDE};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        const viewport view = release1.canvas.surface
                                  ? canvas_viewport(&release1.canvas, real_window())
                                  : viewport_fit(unscaled, unscaled, unscaled);
        devices_handle(&layer.devices, &view, &event);
        if (event.type == SDL_WINDOWEVENT)
            gather_window_event(system, &event.window);
        else if (event.type >= SDL_USEREVENT)
            queue_add(&event);
    }
}

static viewport game_viewport(void)
{
    const extent size = first_window() || release1.renderer ? release1.size : (extent){0};
    return viewport_fit(release1.canvas.surface ? canvas_size(&release1.canvas) : size, size, size);
}

static int scaled(const viewport_axis *axis, int pixels)
{
    return (int)((int64_t)pixels * axis->length_pixels / axis->game_pixels);
}

static Uint32 report_position(int *x, int *y)
{
    const rp_input *controls = rp_controls(layer.run.system);
    const viewport view = game_viewport();
    extent_give((extent){view.x.start_pixels + scaled(&view.x, controls->mouse_x),
                         view.y.start_pixels + scaled(&view.y, controls->mouse_y)},
                x, y);
    return controls_button_mask(controls);
}

static Uint32 get_position(int *x, int *y)
{
    return layer_system() ? report_position(x, y) : SDL_GetMouseState(x, y);
}

static Uint32 get_global_position(int *x, int *y)
{
    return layer_system() ? report_position(x, y) : SDL_GetGlobalMouseState(x, y);
}

static Uint32 get_motion(int *x, int *y)
{
    if (!layer_system())
        return SDL_GetRelativeMouseState(x, y);
    const viewport view = game_viewport();
    extent_give((extent){scaled(&view.x, (int)layer.own.motion_x),
                         scaled(&view.y, (int)layer.own.motion_y)},
                x, y);
    layer.own.motion_x = layer.own.motion_y = 0;
    return controls_button_mask(rp_controls(layer.run.system));
}

static void warp(SDL_Window *window, int x, int y)
{
    if (!layer_system() || !is_first_window(window ? window : real_window())) {
        SDL_WarpMouseInWindow(window, x, y);
    } else if (layer_has_player()) {
        extent real;
        SDL_GetWindowSize(real_window(), &real.width, &real.height);
        SDL_WarpMouseInWindow(window, (int)((int64_t)x * real.width / release1.size.width),
                              (int)((int64_t)y * real.height / release1.size.height));
    }
}

void release1_add_input(older_rules *rules)
{
    rules->gather = gather;
    rules->calls.SDL_GetMouseState = get_position;
    rules->calls.SDL_GetGlobalMouseState = get_global_position;
    rules->calls.SDL_GetRelativeMouseState = get_motion;
    rules->calls.SDL_WarpMouseInWindow = warp;
}
