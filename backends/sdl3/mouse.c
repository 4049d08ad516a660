/* Maps the mouse both ways, so that a game gets back the point that the player was on. */
#include "backends/sdl3/mouse.h"

#include "backends/layer/window.h"
#include "backends/layer/window_input.h"

#include <math.h>

#define FARTHEST_PIXEL 2e9

/* One direction: a point is origin + pixels * scale. */
typedef struct axis {
    double origin, scale;
} axis;

typedef struct mapping {
    axis x, y;
} mapping;

/* In floats, and rounded down, as SDL does it. */
static SDL_FPoint presented_size(const render_view *view, SDL_FPoint window)
{
    const SDL_FPoint game = {(float)view->logical_size.width, (float)view->logical_size.height};
    const SDL_FPoint scales = {window.x / game.x, window.y / game.y};
    if (view->has_integer_scale) {
        const float scale = SDL_max(SDL_floorf(SDL_min(scales.x, scales.y)), 1);
        return (SDL_FPoint){game.x * scale, game.y * scale};
    }
    if (view->stretches || scales.x == scales.y)
        return window;
    return (scales.x < scales.y) != view->overscans
               ? (SDL_FPoint){window.x, SDL_floorf(game.y * scales.x)}
               : (SDL_FPoint){SDL_floorf(game.x * scales.y), window.y};
}

static axis axis_of(int32_t points, int32_t pixels, float presented, int32_t game_pixels)
{
    const double density = (double)pixels / points;
    const double length = SDL_max(presented, 1);
    return (axis){(pixels - length) / 2 / density, length / game_pixels / density};
}

static mapping mapping_of(const game_window *window)
{
    if (!window_has_logical_size(window))
        return (mapping){{0, 1}, {0, 1}};
    const render_view *view = &window->renderer->window_view;
    const extent points = window->size.points;
    const extent pixels = window->size.pixels;
    const SDL_FPoint size =
        presented_size(view, (SDL_FPoint){(float)pixels.width, (float)pixels.height});
    return (mapping){axis_of(points.width, pixels.width, size.x, view->logical_size.width),
                     axis_of(points.height, pixels.height, size.y, view->logical_size.height)};
}

/* ---- Recording ---- */

static int64_t to_parts(double pixels)
{
    return isnan(pixels) ? 0
                         : (int64_t)SDL_round(SDL_clamp(pixels, -FARTHEST_PIXEL, FARTHEST_PIXEL) *
                                              RP_FRACTION_RANGE);
}

exact_point mouse_in_game(const game_window *window, SDL_FPoint point)
{
    const mapping map = mapping_of(window);
    return (exact_point){to_parts((point.x - map.x.origin) / map.x.scale),
                         to_parts((point.y - map.y.origin) / map.y.scale)};
}

static void push(rp_system *system, rp_event_type type, exact_point place, exact_point motion)
{
    exact_event event = exact_move(place, motion);
    event.whole.type = type;
    const rp_event fraction = exact_fraction(&event);
    if (fraction.type)
        rp_push(system, &fraction);
    rp_push(system, &event.whole);
}

static void gather_move(const gathering *self, SDL_FPoint point, SDL_FPoint moved)
{
    const mapping map = mapping_of(self->window);
    const exact_point place = mouse_in_game(self->window, point);
    const exact_point motion = {to_parts(moved.x / map.x.scale), to_parts(moved.y / map.y.scale)};
    exact_point *last = &layer.own.mouse.recorded;
    if (exact_points_differ(place, *last) || motion.x || motion.y)
        push(self->system, RP_EVENT_MOUSE_MOVE, place, motion);
    *last = place;
}

/* After a resize, a mouse that has not moved is on another pixel of the game. */
static void gather_click(const gathering *self, const SDL_MouseButtonEvent *click)
{
    gather_move(self, (SDL_FPoint){click->x, click->y}, (SDL_FPoint){0});
    rp_push(self->system, &(rp_event){click->down ? RP_EVENT_MOUSE_DOWN : RP_EVENT_MOUSE_UP,
                                      click->button, .value = SDL_max(click->clicks - 1, 0)});
}

void mouse_gather(const gathering *self, const SDL_Event *event)
{
    const SDL_MouseMotionEvent *move = &event->motion;
    if (event->type == SDL_EVENT_MOUSE_MOTION)
        gather_move(self, (SDL_FPoint){move->x, move->y}, (SDL_FPoint){move->xrel, move->yrel});
    else if (event->type == SDL_EVENT_MOUSE_WHEEL)
        push(self->system, RP_EVENT_WHEEL, (exact_point){0},
             (exact_point){to_parts(event->wheel.x), to_parts(event->wheel.y)});
    else
        gather_click(self, &event->button);
}

/* ---- The game's events ---- */

/* A whole pixel is rounded outwards, so that a game which converts it and drops the fraction has it
 * back. */
static float to_points(axis along, int32_t whole, int32_t fraction)
{
    const double points =
        along.origin + (whole + (double)fraction / RP_FRACTION_RANGE) * along.scale;
    if (along.origin == 0 && along.scale == 1)
        return (float)points;
    const double steps = (float)(points * POINT_STEPS);
    const double rounded = fraction    ? SDL_round(steps)
                           : whole < 0 ? SDL_floor(steps)
                                       : SDL_ceil(steps);
    return (float)(rounded / POINT_STEPS);
}

static void build_motion(const rp_event *input, const rp_event *fraction,
                         SDL_MouseMotionEvent *motion)
{
    own_mouse *mouse = &layer.own.mouse;
    const mapping map = mapping_of(window_for_input());
    motion->type = SDL_EVENT_MOUSE_MOTION;
    motion->state = controls_button_mask(rp_controls(layer.run.system));
    motion->x = mouse->point.x = to_points(map.x, input->x, fraction->x);
    motion->y = mouse->point.y = to_points(map.y, input->y, fraction->y);
    motion->xrel = to_points((axis){0, map.x.scale}, input->dx, fraction->dx);
    motion->yrel = to_points((axis){0, map.y.scale}, input->dy, fraction->dy);
    mouse->motion.x += motion->xrel;
    mouse->motion.y += motion->yrel;
    mouse->place =
        (exact_point){exact_number(input->x, fraction->x), exact_number(input->y, fraction->y)};
    layer.windows.pointer =
        window_input_position(window_for_input(), (SDL_Point){input->x, input->y});
}

static void build_click(const rp_event *input, SDL_MouseButtonEvent *click)
{
    click->down = input->type == RP_EVENT_MOUSE_DOWN;
    click->type = click->down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP;
    click->button = (Uint8)input->code;
    click->clicks = (Uint8)(SDL_min(input->value, SDL_MAX_UINT8 - 1) + 1);
    const mapping map = mapping_of(window_for_input());
    const exact_event place = exact_move(layer.own.mouse.place, (exact_point){0});
    click->x = to_points(map.x, place.whole.x, place.fraction.x);
    click->y = to_points(map.y, place.whole.y, place.fraction.y);
}

/* A turn the other way starts anew. */
static Sint32 whole_steps(int64_t *left, int32_t whole, int32_t fraction)
{
    const int64_t parts = exact_number(whole, fraction);
    const int64_t sum =
        (parts > 0 && *left < 0) || (parts < 0 && *left > 0) ? parts : parts + *left;
    *left = sum % RP_FRACTION_RANGE;
    return (Sint32)(sum / RP_FRACTION_RANGE);
}

static void build_wheel(const rp_event *input, const rp_event *fraction, SDL_Event *event)
{
    own_mouse *mouse = &layer.own.mouse;
    event->type = SDL_EVENT_MOUSE_WHEEL;
    event->wheel.x = to_points((axis){0, 1}, input->dx, fraction->dx);
    event->wheel.y = to_points((axis){0, 1}, input->dy, fraction->dy);
    event->wheel.mouse_x = mouse->point.x;
    event->wheel.mouse_y = mouse->point.y;

    /* These come next since SDL 3.2.12, which the game may have although this build has not. */
    const Sint32 steps[] = {whole_steps(&mouse->wheel.x, input->dx, fraction->dx),
                            whole_steps(&mouse->wheel.y, input->dy, fraction->dy)};
    SDL_memcpy(event->padding + offsetof(SDL_MouseWheelEvent, mouse_y) + sizeof(float), steps,
               sizeof steps);
}

/* The three kinds have the window and the mouse in one place. */
void mouse_build_event(const rp_event *input, const rp_event *fraction, SDL_Event *event)
{
    event->motion.windowID = window_id();
    event->motion.which = layer.input.mouse_is_touch ? SDL_TOUCH_MOUSEID : 0;
    if (input->type == RP_EVENT_MOUSE_MOVE)
        build_motion(input, fraction, &event->motion);
    else if (input->type == RP_EVENT_WHEEL)
        build_wheel(input, fraction, event);
    else
        build_click(input, &event->button);
}
