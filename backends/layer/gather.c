/* Sorts SDL's events into input, which is recorded, and the program's own, which are not. */
#include "backends/layer/gather.h"

#include "backends/layer/drops.h"
#include "backends/layer/gather_joysticks.h"
#include "backends/layer/keyboard_layout.h"
#include "backends/layer/queue.h"
#include "backends/layer/resize.h"
#include "backends/layer/touch.h"
#include "backends/layer/window.h"
#include "backends/layer/window_input.h"

/* What the game will know, once it has been given the input so far. */
typedef struct gathering {
    rp_system *system;
    game_window *window; /* that input goes to */
    SDL_Point pointer;
} gathering;

static void push_custom(const gathering *self, int32_t code, int32_t value, extent data)
{
    rp_push(self->system, &(rp_event){RP_EVENT_CUSTOM, .code = code, .value = value,
                                      .x = data.width, .y = data.height});
}

/* False for a window that is not the game's, or no longer. */
static bool choose_window(gathering *self, Uint32 id)
{
    for (size_t i = 0; i < layer.windows.count; i++) {
        game_window *window = layer.windows.items[i];
        if (SDL_GetWindowID(window->handle) != id)
            continue;
        if (window != self->window)
            push_custom(self, CUSTOM_CHOOSE_WINDOW, (int32_t)i, (extent){0});
        self->window = window;
        return true;
    }
    return false;
}

static void take_input(void *user, const rp_event *event)
{
    gathering *self = user;
    if (event->type == RP_EVENT_MOUSE_MOVE)
        self->pointer = window_input_position(self->window, (SDL_Point){event->x, event->y});
    rp_push(self->system, event);
}

/* Many games leave out the mouse events that SDL makes from touch. */
static void take_mouse_source(const gathering *self, Uint32 mouse)
{
    const bool is_touch = mouse == SDL_TOUCH_MOUSEID;
    if (is_touch != layer.input.real_mouse_is_touch)
        push_custom(self, CUSTOM_TOUCH_MOUSE, is_touch, (extent){0});
    layer.input.real_mouse_is_touch = is_touch;
}

/* Takes what release 1 did not record, or names it. */
static void take_rare_event(gathering *self, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        take_mouse_source(self, event->motion.which);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        choose_window(self, event->tfinger.windowID);
        touch_gather(self->system, &event->tfinger);
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        choose_window(self, event->drop.windowID);
        drops_gather(self->system, &event->drop);
        break;
    case SDL_KEYMAPCHANGED:
        keyboard_layout_check();
        break;
    case SDL_TEXTEDITING:
        if (*event->edit.text)
            layer_warn_unpinned("text that an input method is still composing is not recorded, and "
                                "the game does not get it");
        break;
    case SDL_MULTIGESTURE:
    case SDL_DOLLARGESTURE:
        layer_warn_unpinned("SDL's gestures are not recorded, and the game gets only the fingers");
        break;
    case SDL_JOYBALLMOTION:
        layer_warn_unpinned("a joystick's trackball is not recorded, and the game does not get it");
        break;
    case SDL_SYSWMEVENT:
        layer_warn_unpinned("SDL_SYSWMEVENT is not recorded, and the game does not get it");
        break;
    default:
        gather_joystick_event(self->system, event);
    }
}

/* Events of a window, the keyboard and the mouse all have the window's id in one place. SDL has put
 * the mouse in game pixels already. */
static void take_event(gathering *self, const SDL_Event *event)
{
    const bool is_of_window = event->type == SDL_WINDOWEVENT;
    if (is_of_window && window_event_is_resize(event->window.event))
        return;
    const bool names_window =
        is_of_window || (event->type >= SDL_KEYDOWN && event->type <= SDL_MOUSEWHEEL);
    const bool is_of_game = names_window && choose_window(self, event->window.windowID);
    if (layer.run.pins_answers)
        take_rare_event(self, event);
    devices_handle(&layer.devices, NULL, event);
    if (is_of_window && is_of_game)
        window_input_push(self->system, &event->window);
    else if (event->type >= SDL_USEREVENT)
        queue_add(event);
}

/* Only the size that a window ends up with counts, as that is the one its renderer has. */
static void take_size(gathering *self, game_window *window)
{
    if (!resize_has_come(window))
        return;
    const window_size size = window->real;
    choose_window(self, SDL_GetWindowID(window->handle));
    if (!extents_are_equal(size.pixels, resize_pixels_at(window, size.points)))
        push_custom(self, CUSTOM_PIXELS, 0, size.pixels);
    push_custom(self, CUSTOM_WINDOW_EVENT, SDL_WINDOWEVENT_SIZE_CHANGED, size.points);
    push_custom(self, CUSTOM_WINDOW_EVENT, SDL_WINDOWEVENT_RESIZED, size.points);
}

static void take_pointer(const gathering *self)
{
    SDL_Point real;
    SDL_GetMouseState(&real.x, &real.y);
    const extent missing = {real.x - self->pointer.x, real.y - self->pointer.y};
    if (layer.windows.polls_pointer && window_has_logical_size(self->window) &&
        layer_has_player() && (missing.width || missing.height))
        push_custom(self, CUSTOM_POINTER, 0, missing);
}

/* The system releases only what is in its snapshot. */
static void follow_take_over(rp_system *system)
{
    const bool is_replayed = layer_mode_has(RP_MODE_REPLAYING);
    if (layer.input.was_replayed && !is_replayed) {
        gather_joysticks_anew(system);
        touch_lift_all(system);
        layer.input.real_mouse_is_touch = layer.input.mouse_is_touch;
    }
    layer.input.was_replayed = is_replayed;
}

static void gather(rp_system *system)
{
    gathering self = {system, window_for_input(), layer.windows.pointer};
    follow_take_over(system);
    layer.devices.deliver = take_input;
    layer.devices.user = &self;
    for (SDL_Event event; SDL_PollEvent(&event);)
        take_event(&self, &event);
    for (size_t i = 0; i < layer.windows.count; i++)
        take_size(&self, layer.windows.items[i]);
    take_pointer(&self);
    layer.devices.deliver = NULL;
    layer.devices.user = NULL;
}

void gather_input(void *user, rp_system *system)
{
    (void)user;
    if (!SDL_WasInit(SDL_INIT_EVENTS))
        return;
    layer.devices.system = system;
    (layer.older.gather ? layer.older.gather : gather)(system);
    devices_read_locks(&layer.devices);
}
