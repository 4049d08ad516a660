/* The questions about gamepads and joysticks that SDL2 lacks, or has in another form. */
#include "backends/layer/joysticks.h"
#include "backends/layer/pads.h"
#include "backends/sdl3/lists.h"

/* ---- The lists ---- */

static size_t find_ids(SDL_JoystickID ids[MAX_ATTACHED_PADS], bool only_gamepads)
{
    size_t found = 0;
    for (int index = 0, count = joystick_count(); index < count; index++) {
        const game_pad *pad = layer.input.pads.attached[index];
        if (pad->is_controller || !only_gamepads)
            ids[found++] = pad->id;
    }
    return found;
}

bool our_SDL_HasJoystick(void)
{
    return joystick_count() > 0;
}

bool our_SDL_HasGamepad(void)
{
    SDL_JoystickID ids[MAX_ATTACHED_PADS];
    return find_ids(ids, true) > 0;
}

SDL_JoystickID *our_SDL_GetJoysticks(int *count)
{
    SDL_JoystickID ids[MAX_ATTACHED_PADS];
    return list_for_game(ids, find_ids(ids, false), sizeof *ids, count);
}

SDL_JoystickID *our_SDL_GetGamepads(int *count)
{
    SDL_JoystickID ids[MAX_ATTACHED_PADS];
    return list_for_game(ids, find_ids(ids, true), sizeof *ids, count);
}

SDL_JoystickID our_SDL_AttachVirtualJoystick(const SDL_VirtualJoystickDesc *description)
{
    layer_warn_unpinned("the game attaches a virtual joystick, whose controls it cannot set");
    return SDL_AttachVirtualJoystick(description);
}

/* ---- By id: an id of SDL's own may be the same number ---- */

const char *our_SDL_GetJoystickPathForID(SDL_JoystickID id)
{
    (void)id;
    SDL_Unsupported();
    return NULL;
}

const char *our_SDL_GetGamepadPathForID(SDL_JoystickID id)
{
    return our_SDL_GetJoystickPathForID(id);
}

SDL_GUID our_SDL_GetGamepadGUIDForID(SDL_JoystickID id)
{
    return our_SDL_GetJoystickGUIDForID(id);
}

int our_SDL_GetGamepadPlayerIndexForID(SDL_JoystickID id)
{
    return our_SDL_GetJoystickPlayerIndexForID(id);
}

Uint16 our_SDL_GetGamepadVendorForID(SDL_JoystickID id)
{
    return our_SDL_GetJoystickVendorForID(id);
}

Uint16 our_SDL_GetGamepadProductForID(SDL_JoystickID id)
{
    return our_SDL_GetJoystickProductForID(id);
}

Uint16 our_SDL_GetGamepadProductVersionForID(SDL_JoystickID id)
{
    return our_SDL_GetJoystickProductVersionForID(id);
}

SDL_GamepadType our_SDL_GetGamepadTypeForID(SDL_JoystickID id)
{
    return our_SDL_IsGamepad(id) ? SDL_GAMEPAD_TYPE_STANDARD : SDL_GAMEPAD_TYPE_UNKNOWN;
}

SDL_GamepadType our_SDL_GetRealGamepadTypeForID(SDL_JoystickID id)
{
    return our_SDL_GetGamepadTypeForID(id);
}

/* ---- By handle ---- */

SDL_JoystickID our_SDL_GetGamepadID(SDL_Gamepad *gamepad)
{
    return pad_of(gamepad)->id;
}

SDL_GamepadType our_SDL_GetGamepadType(SDL_Gamepad *gamepad)
{
    (void)gamepad;
    return SDL_GAMEPAD_TYPE_STANDARD;
}

SDL_GamepadType our_SDL_GetRealGamepadType(SDL_Gamepad *gamepad)
{
    return our_SDL_GetGamepadType(gamepad);
}

SDL_GamepadButtonLabel our_SDL_GetGamepadButtonLabel(SDL_Gamepad *gamepad, SDL_GamepadButton button)
{
    return SDL_GetGamepadButtonLabelForType(our_SDL_GetGamepadType(gamepad), button);
}

/* Every device can rumble, and that is all. */
SDL_PropertiesID our_SDL_GetJoystickProperties(SDL_Joystick *joystick)
{
    (void)joystick;
    SDL_PropertiesID *properties = &layer.own.pad_properties;
    if (!SDL_HasProperty(*properties, SDL_PROP_JOYSTICK_CAP_RUMBLE_BOOLEAN)) {
        *properties = SDL_CreateProperties();
        SDL_SetBooleanProperty(*properties, SDL_PROP_JOYSTICK_CAP_RUMBLE_BOOLEAN, true);
    }
    return *properties;
}

SDL_PropertiesID our_SDL_GetGamepadProperties(SDL_Gamepad *gamepad)
{
    return our_SDL_GetJoystickProperties((SDL_Joystick *)gamepad);
}

SDL_JoystickConnectionState our_SDL_GetJoystickConnectionState(SDL_Joystick *joystick)
{
    (void)joystick;
    return SDL_JOYSTICK_CONNECTION_UNKNOWN;
}

SDL_JoystickConnectionState our_SDL_GetGamepadConnectionState(SDL_Gamepad *gamepad)
{
    return our_SDL_GetJoystickConnectionState((SDL_Joystick *)gamepad);
}

SDL_PowerState our_SDL_GetJoystickPowerInfo(SDL_Joystick *joystick, int *percent)
{
    (void)joystick;
    if (percent)
        *percent = -1;
    return SDL_POWERSTATE_UNKNOWN;
}

SDL_PowerState our_SDL_GetGamepadPowerInfo(SDL_Gamepad *gamepad, int *percent)
{
    return our_SDL_GetJoystickPowerInfo((SDL_Joystick *)gamepad, percent);
}

/* ---- The mapping ---- */

static SDL_GamepadBinding button_binding(int button)
{
    const pad_bind own = pad_button_bind(button);
    SDL_GamepadBinding binding = {SDL_GAMEPAD_BINDTYPE_BUTTON, .input.button = own.button,
                                  .output_type = SDL_GAMEPAD_BINDTYPE_BUTTON,
                                  .output.button = (SDL_GamepadButton)button};
    if (own.hat_mask) {
        binding.input_type = SDL_GAMEPAD_BINDTYPE_HAT;
        binding.input.hat.hat = 0;
        binding.input.hat.hat_mask = own.hat_mask;
    }
    return binding;
}

static SDL_GamepadBinding axis_binding(int axis)
{
    const int lowest = axis >= RP_AXIS_LEFT_TRIGGER ? 0 : SDL_JOYSTICK_AXIS_MIN;
    return (SDL_GamepadBinding){
        SDL_GAMEPAD_BINDTYPE_AXIS, .input.axis = {axis, lowest, SDL_JOYSTICK_AXIS_MAX},
        .output_type = SDL_GAMEPAD_BINDTYPE_AXIS,
        .output.axis = {(SDL_GamepadAxis)axis, lowest, SDL_JOYSTICK_AXIS_MAX}};
}

SDL_GamepadBinding **our_SDL_GetGamepadBindings(SDL_Gamepad *gamepad, int *count)
{
    (void)gamepad;
    SDL_GamepadBinding bindings[CONTROLLER_BUTTON_COUNT + RP_AXIS_COUNT];
    for (int i = 0; i < (int)SDL_arraysize(bindings); i++)
        bindings[i] = i < CONTROLLER_BUTTON_COUNT ? button_binding(i)
                                                  : axis_binding(i - CONTROLLER_BUTTON_COUNT);
    return pointers_for_game(bindings, SDL_arraysize(bindings), sizeof *bindings, count);
}
