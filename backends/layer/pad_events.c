/* As in SDL, a controller's event comes before that of its joystick. */
#include "backends/layer/pad_events.h"

#include "backends/layer/pads.h"
#include "backends/layer/queue.h"

/* Every event of a device has its `which` in one place. */
static SDL_Event new_event(Uint32 type, SDL_JoystickID which)
{
    SDL_Event event = queue_new_event(type);
    event.jdevice.which = which;
    return event;
}

static void send_event(SDL_Event event)
{
    const bool is_of_controller = event.type >= SDL_CONTROLLERAXISMOTION;
    if ((is_of_controller ? layer.starts.controllers : layer.starts.joysticks) == 0)
        return;
    const bool was_sending = layer.input.pads.is_sending;
    layer.input.pads.is_sending = true;
    queue_deliver(&event);
    layer.input.pads.is_sending = was_sending;
}

/* ---- Controls: the events of a controller and of a joystick have the same layout ---- */

static void send_axis(const game_pad *pad, Uint32 type, int axis)
{
    SDL_Event event = new_event(type, pad->id);
    event.jaxis.axis = (Uint8)axis;
    event.jaxis.value = pad->told.axes[axis];
    send_event(event);
}

static void send_button(const game_pad *pad, Uint32 type, int button, bool is_down)
{
    SDL_Event event = new_event(type, pad->id);
    event.jbutton.button = (Uint8)button;
    event.jbutton.BUTTON_IS_DOWN = is_down;
    send_event(event);
}

static void send_controller_buttons(const game_pad *pad, const pad_controls *before)
{
    for (int button = 0; pad->controller_opens > 0 && button < CONTROLLER_BUTTON_COUNT; button++) {
        const bool is_down = pad_button_is_down(&pad->told, button);
        if (is_down != pad_button_is_down(before, button))
            send_button(pad, is_down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP, button,
                        is_down);
    }
}

static void tell_axis(game_pad *pad, int axis)
{
    pad->told.axes[axis] = pad->held.axes[axis];
    if (pad->controller_opens > 0)
        send_axis(pad, SDL_CONTROLLERAXISMOTION, axis);
    send_axis(pad, SDL_JOYAXISMOTION, axis);
}

static void tell_button(game_pad *pad, int button)
{
    const pad_controls before = pad->told;
    const bool is_down = pad->held.buttons[button];
    pad->told.buttons[button] = is_down;
    send_controller_buttons(pad, &before);
    send_button(pad, is_down ? SDL_JOYBUTTONDOWN : SDL_JOYBUTTONUP, button, is_down);
}

static void tell_hat(game_pad *pad, int hat)
{
    const pad_controls before = pad->told;
    SDL_Event event = new_event(SDL_JOYHATMOTION, pad->id);
    event.jhat.hat = (Uint8)hat;
    event.jhat.value = pad->told.hats[hat] = pad->held.hats[hat];
    send_controller_buttons(pad, &before);
    send_event(event);
}

static void tell_of_update(const game_pad *pad)
{
#ifdef REPRISE_SDL3
    if (pad->controller_opens > 0)
        send_event(new_event(SDL_EVENT_GAMEPAD_UPDATE_COMPLETE, pad->id));
    send_event(new_event(SDL_EVENT_JOYSTICK_UPDATE_COMPLETE, pad->id));
#else
    (void)pad;
#endif
}

/* False where there were none to tell. */
static bool tell_changes(game_pad *pad)
{
    if (!pad_is_open(pad) || memcmp(&pad->told, &pad->held, sizeof pad->held) == 0)
        return false;
    for (int axis = 0; axis < pad->axis_count; axis++) {
        if (pad->told.axes[axis] != pad->held.axes[axis])
            tell_axis(pad, axis);
    }
    for (int button = 0; button < pad->button_count; button++) {
        if (pad->told.buttons[button] != pad->held.buttons[button])
            tell_button(pad, button);
    }
    for (int hat = 0; hat < pad->hat_count; hat++) {
        if (pad->told.hats[hat] != pad->held.hats[hat])
            tell_hat(pad, hat);
    }
    return true;
}

void pad_events_catch_up(game_pad *pad)
{
    if (tell_changes(pad))
        tell_of_update(pad);
}

/* ---- Coming and going ---- */

void pad_events_announce(bool as_controllers)
{
    const pad_list *list = &layer.input.pads;
    for (int index = 0; index < list->count; index++) {
        if (!as_controllers || list->attached[index]->is_controller)
            send_event(new_event(as_controllers ? SDL_CONTROLLERDEVICEADDED : SDL_JOYDEVICEADDED,
                                 pad_key(list->attached[index])));
    }
}

static game_pad *plug(bool is_controller, int number, int axes, int buttons, int hats)
{
    game_pad *pad = pad_attach(is_controller, number);
    pad->axis_count = axes;
    pad->button_count = buttons;
    pad->hat_count = hats;
    const device_key key = pad_key(pad);
    if (is_controller && !IS_SDL3)
        send_event(new_event(SDL_CONTROLLERDEVICEADDED, key));
    send_event(new_event(SDL_JOYDEVICEADDED, key));
    if (is_controller && IS_SDL3)
        send_event(new_event(SDL_CONTROLLERDEVICEADDED, key));
    return pad;
}

/* In SDL2 the events that announce a device, and are still in the queue, follow its index. */
static sdl_truth follow_removal(void *removed_index, SDL_Event *event)
{
    const device_key removed = *(const device_key *)removed_index;
    if (event->type != SDL_JOYDEVICEADDED && event->type != SDL_CONTROLLERDEVICEADDED)
        return true;
    if (event->jdevice.which == removed)
        return false;
    if (event->jdevice.which > removed)
        event->jdevice.which--;
    return true;
}

static void unplug(game_pad *pad)
{
    device_key index = pad_key(pad);
    const SDL_JoystickID id = pad->id;
    SDL_zero(pad->held);
    const bool was_held = tell_changes(pad);
    pad_detach(pad);
    if (!IS_SDL3)
        our_SDL_FilterEvents(follow_removal, &index);
    if (pad->is_controller)
        send_event(new_event(SDL_CONTROLLERDEVICEREMOVED, id));
    send_event(new_event(SDL_JOYDEVICEREMOVED, id));
    if (was_held)
        tell_of_update(pad);
}

/* ---- Input: that of a device which was never plugged in plugs it in ---- */

static void set_controller_button(pad_controls *held, int button, bool is_down)
{
    const pad_bind bind = pad_button_bind(button);
    const int mask = bind.hat_mask;
    if (bind.button >= 0)
        held->buttons[bind.button] = is_down;
    else
        held->hats[0] = (Uint8)(is_down ? held->hats[0] | mask : held->hats[0] & ~mask);
}

static void deliver_to_controller(const rp_event *input)
{
    game_pad *pad = pad_with_number(true, input->pad);
    if (input->type == RP_EVENT_PAD_PLUG && !input->value) {
        if (pad)
            unplug(pad);
        return;
    }
    if (!pad)
        pad =
            plug(true, input->pad, RP_AXIS_COUNT, CONTROLLER_BUTTON_COUNT - HAT_DIRECTION_COUNT, 1);

    const int lowest = input->code >= RP_AXIS_LEFT_TRIGGER ? 0 : SDL_JOYSTICK_AXIS_MIN;
    if (input->type == RP_EVENT_PAD_AXIS)
        pad->held.axes[input->code] = (Sint16)SDL_max(input->value, lowest);
    else if (input->type != RP_EVENT_PAD_PLUG)
        set_controller_button(&pad->held, input->code, input->type == RP_EVENT_PAD_DOWN);
    pad_events_catch_up(pad);
}

static void plug_joystick(game_pad *known, const rp_event *input)
{
    if (known && known->axis_count == input->x && known->button_count == input->code &&
        known->hat_count == input->y)
        return;
    if (known)
        unplug(known);
    plug(false, input->pad, input->x, input->code, input->y);
}

static void move_joystick(game_pad *pad, const rp_event *input)
{
    if (!pad)
        pad = plug(false, input->pad, RP_JOYSTICK_AXIS_COUNT, RP_JOYSTICK_BUTTON_COUNT,
                   RP_JOYSTICK_HAT_COUNT);
    if (input->type == RP_EVENT_JOYSTICK_AXIS)
        pad->held.axes[input->code] = (Sint16)input->value;
    else if (input->type == RP_EVENT_JOYSTICK_HAT)
        pad->held.hats[input->code] = (Uint8)input->value;
    else
        pad->held.buttons[input->code] = input->type == RP_EVENT_JOYSTICK_DOWN;
    pad_events_catch_up(pad);
}

void pad_events_deliver(const rp_event *input)
{
    game_pad *joystick = pad_with_number(false, input->pad);
    if (input->type < RP_EVENT_JOYSTICK_PLUG)
        deliver_to_controller(input);
    else if (input->type == RP_EVENT_JOYSTICK_PLUG)
        plug_joystick(joystick, input);
    else if (input->type != RP_EVENT_JOYSTICK_UNPLUG)
        move_joystick(joystick, input);
    else if (joystick)
        unplug(joystick);
}
