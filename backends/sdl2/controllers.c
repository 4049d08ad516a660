/* Game controllers that exist only in the recording, so that playback needs none plugged in. */
#include "backends/sdl2/layer.h"
#include "backends/sdl2/pads.h"

int our_SDL_NumJoysticks(void)
{
    our_SDL_PumpEvents(); /* a pad that was there from the start arrives as an event too */
    int count = RP_PAD_COUNT;
    while (count > 0 && !pad_at(count - 1).plugged)
        count--;
    return count;
}

SDL_bool our_SDL_IsGameController(int index)
{
    return index < our_SDL_NumJoysticks() && pad_at(index).plugged;
}

SDL_GameController *our_SDL_GameControllerOpen(int index)
{
    if (our_SDL_IsGameController(index))
        return (SDL_GameController *)layer.pad_handles[index];
    SDL_SetError("There is no controller %d", index);
    return NULL;
}

SDL_GameController *our_SDL_GameControllerFromInstanceID(SDL_JoystickID id)
{
    return id >= 0 && id < RP_PAD_COUNT ? (SDL_GameController *)layer.pad_handles[id] : NULL;
}

void our_SDL_GameControllerClose(SDL_GameController *controller)
{
    (void)controller;
}

const char *our_SDL_GameControllerName(SDL_GameController *controller)
{
    (void)controller;
    return PAD_NAME;
}

SDL_bool our_SDL_GameControllerGetAttached(SDL_GameController *controller)
{
    return pad_at(pad_number(controller)).plugged;
}

Uint8 our_SDL_GameControllerGetButton(SDL_GameController *controller,
                                      SDL_GameControllerButton button)
{
    return (unsigned)button < RP_BUTTON_COUNT &&
           (pad_at(pad_number(controller)).buttons >> button & 1);
}

Sint16 our_SDL_GameControllerGetAxis(SDL_GameController *controller, SDL_GameControllerAxis axis)
{
    if ((unsigned)axis >= RP_AXIS_COUNT)
        return 0;
    return pad_at(pad_number(controller)).axes[axis];
}

SDL_Joystick *our_SDL_GameControllerGetJoystick(SDL_GameController *controller)
{
    return (SDL_Joystick *)controller;
}

SDL_JoystickID our_SDL_JoystickInstanceID(SDL_Joystick *joystick)
{
    return pad_number(joystick);
}
