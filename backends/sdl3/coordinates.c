/* Converts between a window's coordinates and a renderer's. SDL does the work, but the window of a
 * replay is not on a dense screen, and has another id. */
#include "backends/layer/texture.h"
#include "backends/sdl3/window_events.h"

/* The real window's points for one of the game's. */
static float real_points(SDL_Renderer *renderer)
{
    const game_window *window = renderer_of(renderer)->window;
    if (!window)
        return 1;
    return our_SDL_GetWindowPixelDensity(window->handle) /
           SDL_GetWindowPixelDensity(window->handle);
}

bool our_SDL_RenderCoordinatesFromWindow(SDL_Renderer *renderer, float window_x, float window_y,
                                         float *x, float *y)
{
    const float scale = real_points(renderer);
    return SDL_RenderCoordinatesFromWindow(renderer, window_x * scale, window_y * scale, x, y);
}

bool our_SDL_RenderCoordinatesToWindow(SDL_Renderer *renderer, float x, float y, float *window_x,
                                       float *window_y)
{
    if (!SDL_RenderCoordinatesToWindow(renderer, x, y, window_x, window_y))
        return false;
    if (window_x)
        *window_x /= real_points(renderer);
    if (window_y)
        *window_y /= real_points(renderer);
    return true;
}

static void scale_pair(float *x, float *y, float scale)
{
    *x *= scale;
    *y *= scale;
}

/* A finger's place is a share of the window, and so needs none. */
static void scale_event(SDL_Event *event, float scale)
{
    if (event->type == SDL_EVENT_MOUSE_MOTION) {
        scale_pair(&event->motion.x, &event->motion.y, scale);
        scale_pair(&event->motion.xrel, &event->motion.yrel, scale);
    } else if (event->type == SDL_EVENT_MOUSE_BUTTON_DOWN ||
               event->type == SDL_EVENT_MOUSE_BUTTON_UP) {
        scale_pair(&event->button.x, &event->button.y, scale);
    } else if (event->type == SDL_EVENT_MOUSE_WHEEL) {
        scale_pair(&event->wheel.mouse_x, &event->wheel.mouse_y, scale);
    } else if (event->type >= SDL_EVENT_DROP_FILE && event->type <= SDL_EVENT_DROP_POSITION) {
        scale_pair(&event->drop.x, &event->drop.y, scale);
    }
}

bool our_SDL_ConvertEventToRenderCoordinates(SDL_Renderer *renderer, SDL_Event *event)
{
    const game_window *window = renderer_of(renderer)->window;
    SDL_WindowID *id = window_id_in(event);
    if (!window || !id || *id != window->id)
        return true;
    scale_event(event, real_points(renderer));
    *id = SDL_GetWindowID(window->handle);
    const bool is_converted = SDL_ConvertEventToRenderCoordinates(renderer, event);
    *id = window->id;
    return is_converted;
}
