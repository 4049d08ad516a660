/* Converts between a window's coordinates and a renderer's. SDL does the work, but the window of a
 * replay is not on a dense screen, and has another id. */
#include "backends/layer/texture.h"
#include "backends/layer/window.h"
#include "backends/sdl3/mouse.h"
#include "backends/sdl3/window_events.h"

#include <math.h>

/* The real window's points for one of the game's. */
static float real_points(SDL_Renderer *renderer)
{
    const game_window *window = renderer_of(renderer)->window;
    if (!window)
        return 1;
    return our_SDL_GetWindowPixelDensity(window->handle) /
           SDL_GetWindowPixelDensity(window->handle);
}

static void snap(float *number, float step)
{
    if (number && fabsf(*number - SDL_roundf(*number)) <= fabsf(step))
        *number = SDL_roundf(*number);
}

/* A recorded game pixel has become a point that is at most one step away from it. The game gets the
 * whole number back, as it did in SDL2. Either pointer may be NULL. */
static void snap_to_pixel(SDL_Renderer *renderer, float *x, float *y)
{
    if (!window_has_logical_size(renderer_of(renderer)->window))
        return;
    const float point = real_points(renderer);
    SDL_FPoint origin, next;
    SDL_RenderCoordinatesFromWindow(renderer, 0, 0, &origin.x, &origin.y);
    SDL_RenderCoordinatesFromWindow(renderer, point, point, &next.x, &next.y);
    snap(x, (next.x - origin.x) / POINT_STEPS);
    snap(y, (next.y - origin.y) / POINT_STEPS);
}

bool our_SDL_RenderCoordinatesFromWindow(SDL_Renderer *renderer, float window_x, float window_y,
                                         float *x, float *y)
{
    const float scale = real_points(renderer);
    if (!SDL_RenderCoordinatesFromWindow(renderer, window_x * scale, window_y * scale, x, y))
        return false;
    snap_to_pixel(renderer, x, y);
    return true;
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

typedef struct coordinates {
    float *x, *y;
} coordinates;

enum { MOST_COORDINATES = 2 };

/* Returns their count. A finger's place is a share of the window, and so is none. */
static size_t find_coordinates(SDL_Event *event, coordinates found[MOST_COORDINATES])
{
    if (event->type == SDL_EVENT_MOUSE_MOTION) {
        found[0] = (coordinates){&event->motion.x, &event->motion.y};
        found[1] = (coordinates){&event->motion.xrel, &event->motion.yrel};
        return 2;
    }
    if (event->type == SDL_EVENT_MOUSE_BUTTON_DOWN || event->type == SDL_EVENT_MOUSE_BUTTON_UP)
        found[0] = (coordinates){&event->button.x, &event->button.y};
    else if (event->type == SDL_EVENT_MOUSE_WHEEL)
        found[0] = (coordinates){&event->wheel.mouse_x, &event->wheel.mouse_y};
    else if (event->type >= SDL_EVENT_DROP_FILE && event->type <= SDL_EVENT_DROP_POSITION)
        found[0] = (coordinates){&event->drop.x, &event->drop.y};
    else
        return 0;
    return 1;
}

bool our_SDL_ConvertEventToRenderCoordinates(SDL_Renderer *renderer, SDL_Event *event)
{
    const game_window *window = renderer_of(renderer)->window;
    SDL_WindowID *id = window_id_in(event);
    if (!window || !id || *id != window->id)
        return true;
    coordinates found[MOST_COORDINATES];
    const size_t count = find_coordinates(event, found);
    for (size_t i = 0; i < count; i++) {
        *found[i].x *= real_points(renderer);
        *found[i].y *= real_points(renderer);
    }
    *id = SDL_GetWindowID(window->handle);
    const bool is_converted = SDL_ConvertEventToRenderCoordinates(renderer, event);
    *id = window->id;
    for (size_t i = 0; i < count; i++)
        snap_to_pixel(renderer, found[i].x, found[i].y);
    return is_converted;
}
