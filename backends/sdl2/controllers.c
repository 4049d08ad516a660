/* Game controllers that exist only in the recording, so that playback needs none plugged in. */
#include "backends/sdl2/layer.h"
#include "backends/sdl2/pads.h"

int rp_SDL_NumJoysticks(void)
{
    if (!layer_system())
        return SDL_NumJoysticks();
    rp_SDL_PumpEvents(); /* a pad that was there from the start arrives as an event too */
    int count = RP_PAD_COUNT;
    while (count > 0 && !pad_at(count - 1).plugged)
        count--;
    return count;
}

SDL_bool rp_SDL_IsGameController(int index)
{
    if (!layer_system())
        return SDL_IsGameController(index);
    return index < rp_SDL_NumJoysticks() && pad_at(index).plugged;
}

SDL_GameController *rp_SDL_GameControllerOpen(int index)
{
    if (!layer_system())
        return SDL_GameControllerOpen(index);
    if (rp_SDL_IsGameController(index))
        return (SDL_GameController *)layer.pad_handles[index];
    SDL_SetError("There is no controller %d", index);
    return NULL;
}

SDL_GameController *rp_SDL_GameControllerFromInstanceID(SDL_JoystickID id)
{
    if (!layer_system())
        return SDL_GameControllerFromInstanceID(id);
    return id >= 0 && id < RP_PAD_COUNT ? (SDL_GameController *)layer.pad_handles[id] : NULL;
}

void rp_SDL_GameControllerClose(SDL_GameController *controller)
{
    if (pad_number(controller) < 0)
        SDL_GameControllerClose(controller);
}

const char *rp_SDL_GameControllerName(SDL_GameController *controller)
{
    return pad_number(controller) < 0 ? SDL_GameControllerName(controller) : PAD_NAME;
}

SDL_bool rp_SDL_GameControllerGetAttached(SDL_GameController *controller)
{
    const int number = pad_number(controller);
    return number < 0 ? SDL_GameControllerGetAttached(controller) : pad_at(number).plugged;
}

Uint8 rp_SDL_GameControllerGetButton(SDL_GameController *controller,
                                     SDL_GameControllerButton button)
{
    const int number = pad_number(controller);
    if (number < 0)
        return SDL_GameControllerGetButton(controller, button);
    return (unsigned)button < RP_BUTTON_COUNT && (pad_at(number).buttons >> button & 1);
}

Sint16 rp_SDL_GameControllerGetAxis(SDL_GameController *controller, SDL_GameControllerAxis axis)
{
    const int number = pad_number(controller);
    if (number < 0)
        return SDL_GameControllerGetAxis(controller, axis);
    if ((unsigned)axis >= RP_AXIS_COUNT)
        return 0;
    return pad_at(number).axes[axis];
}

SDL_Joystick *rp_SDL_GameControllerGetJoystick(SDL_GameController *controller)
{
    return pad_number(controller) < 0 ? SDL_GameControllerGetJoystick(controller)
                                      : (SDL_Joystick *)controller;
}

SDL_JoystickID rp_SDL_JoystickInstanceID(SDL_Joystick *joystick)
{
    const int number = pad_number(joystick);
    return number < 0 ? SDL_JoystickInstanceID(joystick) : number;
}
