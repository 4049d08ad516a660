/* Every device seems to rumble, and the player's does if it can. None has other force feedback. */
#include "backends/layer/pads.h"

static SDL_Joystick *real_device(const game_pad *pad)
{
    if (!pad->is_attached || !layer_system_quietly() || !layer_has_player())
        return NULL;
    if (!pad->is_controller)
        return layer.input.joysticks[pad->number].handle;
    return layer.devices.pads[pad->number].plugged
               ? SDL_JoystickFromInstanceID(layer.devices.pads[pad->number].id)
               : NULL;
}

sdl_status our_SDL_JoystickRumble(SDL_Joystick *joystick, Uint16 low, Uint16 high,
                                  Uint32 duration_ms)
{
    SDL_Joystick *real = real_device(pad_of(joystick));
    if (real)
        SDL_JoystickRumble(real, low, high, duration_ms);
    return STATUS_OK;
}

sdl_status our_SDL_GameControllerRumble(SDL_GameController *controller, Uint16 low, Uint16 high,
                                        Uint32 duration_ms)
{
    return our_SDL_JoystickRumble((SDL_Joystick *)controller, low, high, duration_ms);
}

sdl_truth our_SDL_JoystickIsHaptic(SDL_Joystick *joystick)
{
    (void)joystick;
    return SDL_FALSE;
}

SDL_Haptic *our_SDL_HapticOpen(device_key key)
{
    (void)key;
    SDL_SetError("Haptic: There are 0 haptic devices available");
    return NULL;
}
