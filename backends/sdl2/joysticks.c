/* Shows each pad as a joystick too, with the controller's buttons and axes, and a hat. */
#include "backends/sdl2/layer.h"
#include "backends/sdl2/pads.h"

SDL_Joystick *rp_SDL_JoystickOpen(int index)
{
    if (!layer_system())
        return SDL_JoystickOpen(index);
    SDL_GameController *controller = rp_SDL_GameControllerOpen(index);
    if (controller)
        layer.is_open_as_joystick[index] = true;
    return (SDL_Joystick *)controller;
}

SDL_Joystick *rp_SDL_JoystickFromInstanceID(SDL_JoystickID id)
{
    return layer_system() ? (SDL_Joystick *)rp_SDL_GameControllerFromInstanceID(id)
                          : SDL_JoystickFromInstanceID(id);
}

void rp_SDL_JoystickClose(SDL_Joystick *joystick)
{
    const int number = pad_number(joystick);
    if (number < 0)
        SDL_JoystickClose(joystick);
    else
        layer.is_open_as_joystick[number] = false;
}

void rp_SDL_JoystickUpdate(void)
{
    if (layer_system())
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
    if (!layer_system())
        return SDL_JoystickNameForIndex(index);
    return pad_at(index).plugged ? PAD_NAME : NULL;
}

const char *rp_SDL_GameControllerNameForIndex(int index)
{
    return layer_system() ? rp_SDL_JoystickNameForIndex(index)
                          : SDL_GameControllerNameForIndex(index);
}

SDL_JoystickID rp_SDL_JoystickGetDeviceInstanceID(int index)
{
    if (!layer_system())
        return SDL_JoystickGetDeviceInstanceID(index);
    return pad_at(index).plugged ? index : -1;
}

SDL_JoystickGUID rp_SDL_JoystickGetDeviceGUID(int index)
{
    return layer_system() ? (SDL_JoystickGUID){{0}} : SDL_JoystickGetDeviceGUID(index);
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
    return pad_number(joystick) < 0 ? SDL_JoystickNumButtons(joystick) : JOYSTICK_BUTTON_COUNT;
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
    return button < JOYSTICK_BUTTON_COUNT &&
           rp_SDL_GameControllerGetButton((SDL_GameController *)joystick, button);
}

Uint8 rp_SDL_JoystickGetHat(SDL_Joystick *joystick, int hat)
{
    const int number = pad_number(joystick);
    if (number < 0)
        return SDL_JoystickGetHat(joystick, hat);
    return hat == 0 ? pad_hat(number) : SDL_HAT_CENTERED;
}
