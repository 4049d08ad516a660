/* Takes SDL3's events. */
#include "backends/layer/real_input.h"

#include "backends/layer/queue.h"
#include "backends/layer/window_input.h"
#include "backends/sdl3/mouse.h"
#include "backends/sdl3/window_events.h"

static void take_window_event(gathering *self, const SDL_WindowEvent *event)
{
    const int32_t kind = window_event_kind(event->type);
    if (window_event_is_resize(kind) || !gathering_choose_window(self, event->windowID))
        return;
    if (kind == WINDOW_FOCUS_GAINED || kind == WINDOW_FOCUS_LOST)
        rp_push(self->system, &(rp_event){RP_EVENT_FOCUS, .value = kind == WINDOW_FOCUS_GAINED});
    else if (kind)
        window_input_push(self->system, kind, event->data1, event->data2);
    else if (event->type != SDL_EVENT_WINDOW_DISPLAY_CHANGED) /* since a game has one display */
        gathering_push_custom(self, CUSTOM_SDL3_EVENT, (int32_t)event->type,
                              (extent){event->data1, event->data2});
}

static void take_device_event(gathering *self, const SDL_Event *event)
{
    const SDL_KeyboardEvent *key = &event->key;
    switch (event->type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        devices_take_key(&layer.devices,
                         (real_key){key->scancode, key->key, key->mod, key->down, key->repeat});
        break;
    case SDL_EVENT_TEXT_INPUT:
        devices_take_text(&layer.devices, event->text.text);
        break;
    case SDL_EVENT_MOUSE_MOTION:
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
    case SDL_EVENT_MOUSE_WHEEL:
        mouse_gather(self, event);
        break;
    case SDL_EVENT_PEN_DOWN:
        layer_warn_unpinned("a pen is not recorded, and the game gets it only as the mouse");
        break;
    case SDL_EVENT_QUIT:
        rp_push(self->system, &(rp_event){.type = RP_EVENT_QUIT});
        break;
    default:
        devices_take_controller(&layer.devices, event);
    }
}

void real_input_take(gathering *self, const SDL_Event *event)
{
    SDL_Event input = *event;
    if (input.type == SDL_EVENT_FINGER_CANCELED)
        input.type = SDL_EVENT_FINGER_UP;
    if (input.type >= SDL_EVENT_USER) {
        queue_add(&input);
    } else if (input.type >= SDL_EVENT_WINDOW_FIRST && input.type <= SDL_EVENT_WINDOW_LAST) {
        take_window_event(self, &input.window);
    } else {
        if (window_id_in(&input))
            gathering_choose_window(self, *window_id_in(&input));
        gathering_take_rare_event(self, &input);
        take_device_event(self, &input);
    }
}

/* The events have said all that there is to know of the mouse. */
void real_input_finish(const gathering *self)
{
    (void)self;
}
