/* One function for each kind of event. Every byte is set, so the result is the same each time. */
#include "backends/sdl2/deliver.h"

#include "backends/sdl2/layer.h"
#include "backends/sdl2/pads.h"
#include "backends/sdl2/queue.h"
#include "backends/sdl2/window.h"
#include "backends/sdl2/window_input.h"

static void to_key(const rp_event *input, SDL_KeyboardEvent *key)
{
    const SDL_Scancode place = (SDL_Scancode)input->code;
    key->type = input->type == RP_EVENT_KEY_UP ? SDL_KEYUP : SDL_KEYDOWN;
    key->windowID = window_id();
    key->state = input->type != RP_EVENT_KEY_UP;
    key->repeat = input->type == RP_EVENT_KEY_REPEAT;
    key->keysym.scancode = place;
    key->keysym.sym = input->value ? input->value : devices_us_symbol(place);
    key->keysym.mod = (Uint16)input->modifiers;
}

static void to_text(const rp_event *input, SDL_TextInputEvent *text)
{
    text->type = SDL_TEXTINPUT;
    text->windowID = window_id();
    SDL_strlcpy(text->text, input->text, sizeof text->text);
}

static void to_motion(const rp_event *input, const rp_input *controls, SDL_MouseMotionEvent *motion)
{
    motion->type = SDL_MOUSEMOTION;
    motion->windowID = window_id();
    motion->state = controls_button_mask(controls);
    motion->x = input->x;
    motion->y = input->y;
    motion->xrel = input->dx;
    motion->yrel = input->dy;
}

static void to_click(const rp_event *input, SDL_MouseButtonEvent *click)
{
    click->state = input->type == RP_EVENT_MOUSE_DOWN;
    click->type = click->state ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    click->windowID = window_id();
    click->button = (Uint8)input->code;
    click->clicks = (Uint8)(SDL_min(input->value, SDL_MAX_UINT8 - 1) + 1);
    click->x = input->x;
    click->y = input->y;
}

static void to_wheel(const rp_event *input, SDL_MouseWheelEvent *wheel)
{
    wheel->type = SDL_MOUSEWHEEL;
    wheel->windowID = window_id();
    wheel->x = input->dx;
    wheel->y = input->dy;
    wheel->preciseX = (float)input->dx;
    wheel->preciseY = (float)input->dy;
}

static void to_pad(const rp_event *input, SDL_Event *event)
{
    if (input->type == RP_EVENT_PAD_PLUG) {
        event->type = input->value ? SDL_CONTROLLERDEVICEADDED : SDL_CONTROLLERDEVICEREMOVED;
        event->cdevice.which = input->pad;
    } else if (input->type == RP_EVENT_PAD_AXIS) {
        event->type = SDL_CONTROLLERAXISMOTION;
        event->caxis.which = input->pad;
        event->caxis.axis = (Uint8)input->code;
        event->caxis.value = (Sint16)input->value;
    } else {
        event->cbutton.state = input->type == RP_EVENT_PAD_DOWN;
        event->type = event->cbutton.state ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP;
        event->cbutton.which = input->pad;
        event->cbutton.button = (Uint8)input->code;
    }
}

static void to_focus(const rp_event *input, SDL_WindowEvent *event)
{
    event->type = SDL_WINDOWEVENT;
    event->windowID = window_id();
    event->event = input->value ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
}

static void convert(rp_system *system, const rp_event *input, SDL_Event *event)
{
    switch (input->type) {
    case RP_EVENT_KEY_DOWN:
    case RP_EVENT_KEY_UP:
    case RP_EVENT_KEY_REPEAT:
        to_key(input, &event->key);
        break;
    case RP_EVENT_TEXT:
        to_text(input, &event->text);
        break;
    case RP_EVENT_MOUSE_MOVE:
        layer.motion_x += (uint32_t)input->dx;
        layer.motion_y += (uint32_t)input->dy;
        layer.windows.pointer =
            window_input_position(window_for_input(), (SDL_Point){input->x, input->y});
        to_motion(input, rp_controls(system), &event->motion);
        break;
    case RP_EVENT_MOUSE_DOWN:
    case RP_EVENT_MOUSE_UP:
        to_click(input, &event->button);
        break;
    case RP_EVENT_WHEEL:
        to_wheel(input, &event->wheel);
        break;
    case RP_EVENT_PAD_DOWN:
    case RP_EVENT_PAD_UP:
    case RP_EVENT_PAD_AXIS:
    case RP_EVENT_PAD_PLUG:
        to_pad(input, event);
        break;
    case RP_EVENT_FOCUS:
        to_focus(input, &event->window);
        break;
    case RP_EVENT_CUSTOM:
        window_input_deliver(input, &event->window);
        break;
    case RP_EVENT_QUIT:
        event->type = SDL_QUIT;
        break;
    default:
        break;
    }
}

/* False where memory ran out. */
static bool push(SDL_Event *event)
{
    SDL_Event as_joystick;
    if (pad_joystick_event(event, &as_joystick) && queue_push_input(&as_joystick) < 0)
        return false;
    return queue_push_input(event) >= 0;
}

void deliver_input(rp_system *system)
{
    for (rp_event input; rp_poll(system, &input);) {
        SDL_Event event;
        SDL_zero(event);
        convert(system, &input, &event);
        event.common.timestamp = rp_now_ms(system);
        const bool is_known_to_sdl = event.type != 0;
        if (is_known_to_sdl && !push(&event))
            rp_fail(system, RP_BAD_FILE, "out of memory");
    }
}
