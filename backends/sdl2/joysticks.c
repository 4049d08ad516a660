/* Shows each pad as a joystick too, with the controller's buttons and axes, and a hat. */
#include "backends/sdl2/pads.h"
#include "backends/sdl2/run.h"

enum { BUTTON_COUNT = RP_PAD_UP }; /* from there on they are the hat */

static const Uint8 hat_bits[] = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
static bool is_open[RP_PAD_COUNT];

static Uint8 hat_of(int number)
{
    const uint32_t directions = pad_at(number).buttons >> RP_PAD_UP;
    Uint8 hat = SDL_HAT_CENTERED;
    for (size_t i = 0; i < SDL_arraysize(hat_bits); i++) {
        if (directions >> i & 1)
            hat |= hat_bits[i];
    }
    return hat;
}

static void to_button_or_hat(const SDL_ControllerButtonEvent *press, SDL_Event *event)
{
    if (press->button < BUTTON_COUNT) {
        event->type = press->state ? SDL_JOYBUTTONDOWN : SDL_JOYBUTTONUP;
        event->jbutton.button = press->button;
        event->jbutton.state = press->state;
    } else if (press->button <= RP_PAD_RIGHT) {
        event->type = SDL_JOYHATMOTION;
        event->jhat.value = hat_of(press->which);
    }
}

bool joystick_event_of(const SDL_Event *original, SDL_Event *event)
{
    if (original->type < SDL_CONTROLLERAXISMOTION || original->type > SDL_CONTROLLERDEVICEREMOVED)
        return false;
    SDL_zerop(event);
    event->common.timestamp = original->common.timestamp;
    event->jdevice.which = original->cdevice.which;
    if (original->type == SDL_CONTROLLERDEVICEADDED) {
        event->type = SDL_JOYDEVICEADDED;
    } else if (!is_open[original->cdevice.which]) {
        return false;
    } else if (original->type == SDL_CONTROLLERDEVICEREMOVED) {
        event->type = SDL_JOYDEVICEREMOVED;
    } else if (original->type == SDL_CONTROLLERAXISMOTION) {
        event->type = SDL_JOYAXISMOTION;
        event->jaxis.axis = original->caxis.axis;
        event->jaxis.value = original->caxis.value;
    } else {
        to_button_or_hat(&original->cbutton, event);
    }
    return event->type != 0;
}

SDL_Joystick *rp_SDL_JoystickOpen(int index)
{
    if (!hooked_system())
        return SDL_JoystickOpen(index);
    SDL_GameController *controller = rp_SDL_GameControllerOpen(index);
    if (controller)
        is_open[index] = true;
    return (SDL_Joystick *)controller;
}

SDL_Joystick *rp_SDL_JoystickFromInstanceID(SDL_JoystickID id)
{
    return hooked_system() ? (SDL_Joystick *)rp_SDL_GameControllerFromInstanceID(id)
                           : SDL_JoystickFromInstanceID(id);
}

void rp_SDL_JoystickClose(SDL_Joystick *joystick)
{
    const int number = pad_number(joystick);
    if (number < 0)
        SDL_JoystickClose(joystick);
    else
        is_open[number] = false;
}

void rp_SDL_JoystickUpdate(void)
{
    if (hooked_system())
        rp_SDL_PumpEvents();
    else
        SDL_JoystickUpdate();
}

void rp_SDL_GameControllerUpdate(void)
{
    rp_SDL_JoystickUpdate();
}

const char *rp_SDL_JoystickName(SDL_Joystick *joystick)
{
    return pad_number(joystick) < 0 ? SDL_JoystickName(joystick) : PAD_NAME;
}

const char *rp_SDL_JoystickNameForIndex(int index)
{
    if (!hooked_system())
        return SDL_JoystickNameForIndex(index);
    return pad_at(index).plugged ? PAD_NAME : NULL;
}

const char *rp_SDL_GameControllerNameForIndex(int index)
{
    return hooked_system() ? rp_SDL_JoystickNameForIndex(index)
                           : SDL_GameControllerNameForIndex(index);
}

SDL_JoystickID rp_SDL_JoystickGetDeviceInstanceID(int index)
{
    if (!hooked_system())
        return SDL_JoystickGetDeviceInstanceID(index);
    return pad_at(index).plugged ? index : -1;
}

SDL_JoystickGUID rp_SDL_JoystickGetDeviceGUID(int index)
{
    return hooked_system() ? (SDL_JoystickGUID){{0}} : SDL_JoystickGetDeviceGUID(index);
}

SDL_bool rp_SDL_JoystickGetAttached(SDL_Joystick *joystick)
{
    const int number = pad_number(joystick);
    return number < 0 ? SDL_JoystickGetAttached(joystick) : pad_at(number).plugged;
}

int rp_SDL_JoystickNumAxes(SDL_Joystick *joystick)
{
    return pad_number(joystick) < 0 ? SDL_JoystickNumAxes(joystick) : RP_AXIS_COUNT;
}

int rp_SDL_JoystickNumButtons(SDL_Joystick *joystick)
{
    return pad_number(joystick) < 0 ? SDL_JoystickNumButtons(joystick) : BUTTON_COUNT;
}

int rp_SDL_JoystickNumHats(SDL_Joystick *joystick)
{
    return pad_number(joystick) < 0 ? SDL_JoystickNumHats(joystick) : 1;
}

Sint16 rp_SDL_JoystickGetAxis(SDL_Joystick *joystick, int axis)
{
    if (pad_number(joystick) < 0)
        return SDL_JoystickGetAxis(joystick, axis);
    return rp_SDL_GameControllerGetAxis((SDL_GameController *)joystick, axis);
}

Uint8 rp_SDL_JoystickGetButton(SDL_Joystick *joystick, int button)
{
    if (pad_number(joystick) < 0)
        return SDL_JoystickGetButton(joystick, button);
    return button < BUTTON_COUNT &&
           rp_SDL_GameControllerGetButton((SDL_GameController *)joystick, button);
}

Uint8 rp_SDL_JoystickGetHat(SDL_Joystick *joystick, int hat)
{
    const int number = pad_number(joystick);
    if (number < 0)
        return SDL_JoystickGetHat(joystick, hat);
    return hat == 0 ? hat_of(number) : SDL_HAT_CENTERED;
}
