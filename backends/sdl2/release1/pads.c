/* A pad's device index and instance id are both its number in the recording, and it sends a
 * controller's events whether or not it is open. */
#include "backends/sdl2/release1/pads.h"

#include "backends/layer/pads.h"
#include "backends/layer/queue.h"

enum { JOYSTICK_BUTTON_COUNT = RP_PAD_UP }; /* from there on they are the hat */

static bool is_open_as_joystick[RP_PAD_COUNT];

static int pad_number(const void *handle)
{
    return (int)(pad_of(handle) - layer.input.pads.handles);
}

static rp_pad pad_at(int number)
{
    const rp_system *system = layer_system();
    const bool exists = system && number >= 0 && number < RP_PAD_COUNT;
    return exists ? rp_controls(system)->pads[number] : (rp_pad){0};
}

static Uint8 hat_at(int number)
{
    const uint32_t buttons = pad_at(number).buttons;
    int hat = SDL_HAT_CENTERED;
    for (int button = RP_PAD_UP; button <= RP_PAD_RIGHT; button++) {
        if (buttons >> button & 1)
            hat |= pad_button_bind(button).hat_mask;
    }
    return (Uint8)hat;
}

/* ---- Events ---- */

static void to_controller(const rp_event *input, SDL_Event *event)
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

static void to_button_or_hat(const SDL_ControllerButtonEvent *press, SDL_Event *event)
{
    if (press->button < JOYSTICK_BUTTON_COUNT) {
        event->type = press->state ? SDL_JOYBUTTONDOWN : SDL_JOYBUTTONUP;
        event->jbutton.button = press->button;
        event->jbutton.state = press->state;
    } else if (press->button <= RP_PAD_RIGHT) {
        event->type = SDL_JOYHATMOTION;
        event->jhat.value = hat_at(press->which);
    }
}

static void to_joystick(const SDL_Event *original, SDL_Event *event)
{
    event->jdevice.which = original->cdevice.which;
    if (original->type == SDL_CONTROLLERDEVICEADDED) {
        event->type = SDL_JOYDEVICEADDED;
    } else if (!is_open_as_joystick[original->cdevice.which]) {
        return;
    } else if (original->type == SDL_CONTROLLERDEVICEREMOVED) {
        event->type = SDL_JOYDEVICEREMOVED;
    } else if (original->type == SDL_CONTROLLERAXISMOTION) {
        event->type = SDL_JOYAXISMOTION;
        event->jaxis.axis = original->caxis.axis;
        event->jaxis.value = original->caxis.value;
    } else {
        to_button_or_hat(&original->cbutton, event);
    }
}

static void deliver(const rp_event *input)
{
    SDL_Event as_controller = queue_new_event(0);
    SDL_Event as_joystick = queue_new_event(0);
    to_controller(input, &as_controller);
    to_joystick(&as_controller, &as_joystick);
    if (as_joystick.type)
        queue_deliver(&as_joystick);
    queue_deliver(&as_controller);
}

/* ---- Game controllers ---- */

static int count_pads(void)
{
    our_SDL_PumpEvents();
    int count = RP_PAD_COUNT;
    while (count > 0 && !pad_at(count - 1).plugged)
        count--;
    return count;
}

static SDL_bool is_controller(int index)
{
    return index < count_pads() && pad_at(index).plugged;
}

static SDL_GameController *controller_from_id(SDL_JoystickID id)
{
    return id >= 0 && id < RP_PAD_COUNT ? (SDL_GameController *)&layer.input.pads.handles[id]
                                        : NULL;
}

static SDL_GameController *open_controller(int index)
{
    if (is_controller(index))
        return controller_from_id(index);
    SDL_SetError("There is no controller %d", index);
    return NULL;
}

static void close_controller(SDL_GameController *controller)
{
    (void)controller;
}

static Uint8 get_controller_button(SDL_GameController *controller, SDL_GameControllerButton button)
{
    return (unsigned)button < RP_BUTTON_COUNT &&
           (pad_at(pad_number(controller)).buttons >> button & 1);
}

static Sint16 get_controller_axis(SDL_GameController *controller, SDL_GameControllerAxis axis)
{
    if ((unsigned)axis >= RP_AXIS_COUNT)
        return 0;
    return pad_at(pad_number(controller)).axes[axis];
}

/* ---- Joysticks ---- */

static SDL_Joystick *open_joystick(int index)
{
    SDL_GameController *controller = open_controller(index);
    if (controller)
        is_open_as_joystick[index] = true;
    return (SDL_Joystick *)controller;
}

static SDL_Joystick *joystick_from_id(SDL_JoystickID id)
{
    return (SDL_Joystick *)controller_from_id(id);
}

static void close_joystick(SDL_Joystick *joystick)
{
    is_open_as_joystick[pad_number(joystick)] = false;
}

static const char *name_at(int index)
{
    return pad_at(index).plugged ? PAD_NAME : NULL;
}

static SDL_JoystickID id_at(int index)
{
    return pad_at(index).plugged ? index : -1;
}

static SDL_JoystickGUID guid_at(int index)
{
    (void)index;
    return (SDL_JoystickGUID){{0}};
}

static SDL_bool is_attached(SDL_Joystick *joystick)
{
    return pad_at(pad_number(joystick)).plugged;
}

static SDL_bool controller_is_attached(SDL_GameController *controller)
{
    return is_attached((SDL_Joystick *)controller);
}

static Sint16 get_axis(SDL_Joystick *joystick, int axis)
{
    return get_controller_axis((SDL_GameController *)joystick, axis);
}

static Uint8 get_button(SDL_Joystick *joystick, int button)
{
    return button < JOYSTICK_BUTTON_COUNT &&
           get_controller_button((SDL_GameController *)joystick, button);
}

static Uint8 get_hat(SDL_Joystick *joystick, int hat)
{
    return hat == 0 ? hat_at(pad_number(joystick)) : SDL_HAT_CENTERED;
}

void release1_add_pads(older_rules *rules)
{
    for (int number = 0; number < RP_PAD_COUNT; number++)
        layer.input.pads.handles[number] = (game_pad){.is_controller = true,
                                                      .id = number,
                                                      .axis_count = RP_AXIS_COUNT,
                                                      .button_count = JOYSTICK_BUTTON_COUNT,
                                                      .hat_count = 1};

    rules->deliver_pad = deliver;
    rules->bodies.SDL_NumJoysticks = count_pads;
    rules->bodies.SDL_IsGameController = is_controller;
    rules->bodies.SDL_GameControllerOpen = open_controller;
    rules->bodies.SDL_GameControllerFromInstanceID = controller_from_id;
    rules->bodies.SDL_GameControllerClose = close_controller;
    rules->bodies.SDL_GameControllerNameForIndex = name_at;
    rules->bodies.SDL_GameControllerGetAttached = controller_is_attached;
    rules->bodies.SDL_GameControllerGetButton = get_controller_button;
    rules->bodies.SDL_GameControllerGetAxis = get_controller_axis;
    rules->bodies.SDL_JoystickOpen = open_joystick;
    rules->bodies.SDL_JoystickFromInstanceID = joystick_from_id;
    rules->bodies.SDL_JoystickClose = close_joystick;
    rules->bodies.SDL_JoystickNameForIndex = name_at;
    rules->bodies.SDL_JoystickGetDeviceInstanceID = id_at;
    rules->bodies.SDL_JoystickGetDeviceGUID = guid_at;
    rules->bodies.SDL_JoystickGetAttached = is_attached;
    rules->bodies.SDL_JoystickGetAxis = get_axis;
    rules->bodies.SDL_JoystickGetButton = get_button;
    rules->bodies.SDL_JoystickGetHat = get_hat;
}
