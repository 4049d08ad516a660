/* The questions about input devices that SDL3 has in another form. It counts them by index. */
#include "backends/layer/joysticks.h"
#include "backends/layer/keyboard_layout.h"
#include "backends/layer/pads.h"
#include "backends/layer/touch.h"

/* ---- The keyboard ---- */

SDL_Keycode our_SDL_GetKeyFromScancode(SDL_Scancode place)
{
    return (unsigned)place < SDL_NUM_SCANCODES ? keyboard_layout_symbols(KEY_IN_EVENT)[place]
                                               : SDL_GetKeyFromScancode(place);
}

SDL_Scancode our_SDL_GetScancodeFromKey(SDL_Keycode symbol)
{
    return keyboard_layout_find(symbol, KEY_IN_EVENT);
}

/* ---- Joysticks and game controllers ---- */

int our_SDL_NumJoysticks(void)
{
    return joystick_count();
}

SDL_JoystickID our_SDL_JoystickGetDeviceInstanceID(int index)
{
    const game_pad *pad = joystick_at(index);
    return pad ? pad->id : -1;
}

int our_SDL_JoystickAttachVirtual(SDL_JoystickType type, int axes, int buttons, int hats)
{
    layer_warn_unpinned("the game attaches a virtual joystick, whose controls it cannot set");
    return SDL_JoystickAttachVirtual(type, axes, buttons, hats);
}

SDL_GameControllerType our_SDL_GameControllerTypeForIndex(int index)
{
    (void)index;
    return SDL_CONTROLLER_TYPE_UNKNOWN;
}

SDL_GameControllerButtonBind our_SDL_GameControllerGetBindForAxis(SDL_GameController *controller,
                                                                  SDL_GameControllerAxis axis)
{
    SDL_GameControllerButtonBind bind;
    SDL_zero(bind);
    if (our_SDL_GameControllerHasAxis(controller, axis)) {
        bind.bindType = SDL_CONTROLLER_BINDTYPE_AXIS;
        bind.value.axis = axis;
    }
    return bind;
}

SDL_GameControllerButtonBind our_SDL_GameControllerGetBindForButton(SDL_GameController *controller,
                                                                    SDL_GameControllerButton button)
{
    (void)controller;
    const pad_bind own = pad_button_bind(button);
    SDL_GameControllerButtonBind bind;
    SDL_zero(bind);
    if (own.hat_mask) {
        bind.bindType = SDL_CONTROLLER_BINDTYPE_HAT;
        bind.value.hat.hat_mask = own.hat_mask;
    } else if (own.button >= 0) {
        bind.bindType = SDL_CONTROLLER_BINDTYPE_BUTTON;
        bind.value.button = own.button;
    }
    return bind;
}

SDL_bool our_SDL_JoystickHasRumble(SDL_Joystick *joystick)
{
    (void)joystick;
    return SDL_TRUE;
}

SDL_bool our_SDL_GameControllerHasRumble(SDL_GameController *controller)
{
    return our_SDL_JoystickHasRumble((SDL_Joystick *)controller);
}

int our_SDL_NumHaptics(void)
{
    return 0;
}

/* ---- Touch ---- */

int our_SDL_GetNumTouchDevices(void)
{
    return touch_screen_exists();
}

SDL_TouchID our_SDL_GetTouchDevice(int index)
{
    if (index == 0 && touch_screen_exists())
        return TOUCH_ID;
    SDL_SetError("Unknown touch device index %d", index);
    return 0;
}

int our_SDL_GetNumTouchFingers(SDL_TouchID device)
{
    return touch_is_screen(device) ? layer.input.touch.count : 0;
}

SDL_Finger *our_SDL_GetTouchFinger(SDL_TouchID device, int index)
{
    if (index >= 0 && index < our_SDL_GetNumTouchFingers(device))
        return &layer.input.touch.fingers[index];
    SDL_SetError("Unknown touch finger");
    return NULL;
}
