/* Shows each pad as a joystick too, with the controller's buttons and axes, and a hat. */
#include "backends/sdl2/layer.h"
#include "backends/sdl2/pads.h"

SDL_Joystick *our_SDL_JoystickOpen(int index)
{
    SDL_GameController *controller = our_SDL_GameControllerOpen(index);
    if (controller)
        layer.is_open_as_joystick[index] = true;
    return (SDL_Joystick *)controller;
}

SDL_Joystick *our_SDL_JoystickFromInstanceID(SDL_JoystickID id)
{
    return (SDL_Joystick *)our_SDL_GameControllerFromInstanceID(id);
}

void our_SDL_JoystickClose(SDL_Joystick *joystick)
{
    layer.is_open_as_joystick[pad_number(joystick)] = false;
}

void our_SDL_JoystickUpdate(void)
{
    our_SDL_PumpEvents();
}

void our_SDL_GameControllerUpdate(void)
{
    our_SDL_JoystickUpdate();
}

const char *our_SDL_JoystickName(SDL_Joystick *joystick)
{
    (void)joystick;
    return PAD_NAME;
}

const char *our_SDL_JoystickNameForIndex(int index)
{
    return pad_at(index).plugged ? PAD_NAME : NULL;
}

const char *our_SDL_GameControllerNameForIndex(int index)
{
    return our_SDL_JoystickNameForIndex(index);
}

SDL_JoystickID our_SDL_JoystickGetDeviceInstanceID(int index)
{
    return pad_at(index).plugged ? index : -1;
}

SDL_JoystickGUID our_SDL_JoystickGetDeviceGUID(int index)
{
    (void)index;
    return (SDL_JoystickGUID){{0}};
}

SDL_bool our_SDL_JoystickGetAttached(SDL_Joystick *joystick)
{
    return pad_at(pad_number(joystick)).plugged;
}

int our_SDL_JoystickNumAxes(SDL_Joystick *joystick)
{
    (void)joystick;
    return RP_AXIS_COUNT;
}

int our_SDL_JoystickNumButtons(SDL_Joystick *joystick)
{
    (void)joystick;
    return JOYSTICK_BUTTON_COUNT;
}

int our_SDL_JoystickNumHats(SDL_Joystick *joystick)
{
    (void)joystick;
    return 1;
}

Sint16 our_SDL_JoystickGetAxis(SDL_Joystick *joystick, int axis)
{
    return our_SDL_GameControllerGetAxis((SDL_GameController *)joystick, axis);
}

Uint8 our_SDL_JoystickGetButton(SDL_Joystick *joystick, int button)
{
    return button < JOYSTICK_BUTTON_COUNT &&
           our_SDL_GameControllerGetButton((SDL_GameController *)joystick, button);
}

Uint8 our_SDL_JoystickGetHat(SDL_Joystick *joystick, int hat)
{
    return hat == 0 ? pad_hat(pad_number(joystick)) : SDL_HAT_CENTERED;
}
