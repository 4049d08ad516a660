/* Answers for every device as a joystick. */
#include "backends/layer/joysticks.h"

#include "backends/layer/pad_events.h"
#include "backends/layer/pads.h"

/* ---- By device index in SDL2, and by id in SDL3 ---- */

/* A device that was there from the start arrives as input too. */
int joystick_count(void)
{
    if (layer.starts.joysticks == 0)
        return 0;
    if (!layer.input.pads.is_sending)
        our_SDL_PumpEvents();
    return layer.input.pads.count;
}

game_pad *joystick_at(device_key key)
{
    const int count = joystick_count();
    for (int index = 0; index < count; index++) {
        if (pad_key(layer.input.pads.attached[index]) == key)
            return layer.input.pads.attached[index];
    }
    SDL_SetError("There are %d joysticks available", count);
    return NULL;
}

const char *our_SDL_JoystickNameForIndex(device_key key)
{
    const game_pad *pad = joystick_at(key);
    return pad ? pad_name(pad) : NULL;
}

SDL_JoystickGUID our_SDL_JoystickGetDeviceGUID(device_key key)
{
    const game_pad *pad = joystick_at(key);
    return pad ? pad_guid(pad->is_controller) : (SDL_JoystickGUID){{0}};
}

static SDL_JoystickType type_of(const game_pad *pad)
{
    return pad && pad->is_controller ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_UNKNOWN;
}

SDL_JoystickType our_SDL_JoystickGetDeviceType(device_key key)
{
    return type_of(joystick_at(key));
}

int our_SDL_JoystickGetDevicePlayerIndex(device_key key)
{
    const game_pad *pad = joystick_at(key);
    return pad ? pad->player : -1;
}

/* No device names its maker. */
Uint16 our_SDL_JoystickGetDeviceVendor(device_key key)
{
    (void)key;
    return 0;
}

Uint16 our_SDL_JoystickGetDeviceProduct(device_key key)
{
    return our_SDL_JoystickGetDeviceVendor(key);
}

Uint16 our_SDL_JoystickGetDeviceProductVersion(device_key key)
{
    return our_SDL_JoystickGetDeviceVendor(key);
}

SDL_bool our_SDL_JoystickIsVirtual(device_key key)
{
    (void)key;
    return SDL_FALSE;
}

/* ---- Opening and closing ---- */

void joystick_open(game_pad *pad, int *opens)
{
    if (!pad_is_open(pad))
        SDL_zero(pad->told);
    ++*opens;
    pad_events_catch_up(pad);
}

SDL_Joystick *our_SDL_JoystickOpen(device_key key)
{
    game_pad *pad = joystick_at(key);
    if (pad)
        joystick_open(pad, &pad->joystick_opens);
    return (SDL_Joystick *)pad;
}

void our_SDL_JoystickClose(SDL_Joystick *joystick)
{
    game_pad *pad = pad_of(joystick);
    if (pad->joystick_opens > 0)
        pad->joystick_opens--;
}

SDL_Joystick *our_SDL_JoystickFromInstanceID(SDL_JoystickID id)
{
    return (SDL_Joystick *)pad_with_id(id);
}

SDL_Joystick *our_SDL_JoystickFromPlayerIndex(int player)
{
    game_pad *pad = pad_with_player(player);
    return pad && pad_is_open(pad) ? (SDL_Joystick *)pad : NULL;
}

/* ---- By handle ---- */

const char *our_SDL_JoystickName(SDL_Joystick *joystick)
{
    return pad_name(pad_of(joystick));
}

SDL_JoystickID our_SDL_JoystickInstanceID(SDL_Joystick *joystick)
{
    return pad_of(joystick)->id;
}

SDL_JoystickGUID our_SDL_JoystickGetGUID(SDL_Joystick *joystick)
{
    return pad_guid(pad_of(joystick)->is_controller);
}

SDL_JoystickType our_SDL_JoystickGetType(SDL_Joystick *joystick)
{
    return type_of(pad_of(joystick));
}

SDL_bool our_SDL_JoystickGetAttached(SDL_Joystick *joystick)
{
    return pad_of(joystick)->is_attached;
}

int our_SDL_JoystickGetPlayerIndex(SDL_Joystick *joystick)
{
    return pad_of(joystick)->player;
}

/* The device that had this player gets the first free one. */
sdl_void our_SDL_JoystickSetPlayerIndex(SDL_Joystick *joystick, int player)
{
    game_pad *pad = pad_of(joystick);
    game_pad *former = pad_with_player(player);
    pad->player = SDL_max(player, -1);
    int unused = 0;
    while (pad_with_player(unused))
        unused++;
    if (former && former != pad)
        former->player = unused;
    RETURN_OK;
}

int our_SDL_JoystickNumAxes(SDL_Joystick *joystick)
{
    return pad_of(joystick)->axis_count;
}

int our_SDL_JoystickNumButtons(SDL_Joystick *joystick)
{
    return pad_of(joystick)->button_count;
}

int our_SDL_JoystickNumHats(SDL_Joystick *joystick)
{
    return pad_of(joystick)->hat_count;
}

int our_SDL_JoystickNumBalls(SDL_Joystick *joystick)
{
    (void)joystick;
    return 0;
}

/* ---- The controls ---- */

void our_SDL_JoystickUpdate(void)
{
    our_SDL_PumpEvents();
}

const pad_controls *joystick_controls(const void *handle)
{
    static const pad_controls at_rest;
    return layer_system() ? &pad_of(handle)->told : &at_rest;
}

static bool exists(int control, int count, const char *kind)
{
    if (control >= 0 && control < count)
        return true;
    SDL_SetError("Joystick only has %d %s", count, kind);
    return false;
}

Sint16 our_SDL_JoystickGetAxis(SDL_Joystick *joystick, int axis)
{
    if (!exists(axis, pad_of(joystick)->axis_count, "axes"))
        return 0;
    return joystick_controls(joystick)->axes[axis];
}

SDL_bool our_SDL_JoystickGetAxisInitialState(SDL_Joystick *joystick, int axis, Sint16 *state)
{
    if (!exists(axis, pad_of(joystick)->axis_count, "axes"))
        return SDL_FALSE;
    if (state)
        *state = 0;
    return SDL_TRUE;
}

button_state our_SDL_JoystickGetButton(SDL_Joystick *joystick, int button)
{
    return exists(button, pad_of(joystick)->button_count, "buttons") &&
           joystick_controls(joystick)->buttons[button];
}

Uint8 our_SDL_JoystickGetHat(SDL_Joystick *joystick, int hat)
{
    if (!exists(hat, pad_of(joystick)->hat_count, "hats"))
        return SDL_HAT_CENTERED;
    return joystick_controls(joystick)->hats[hat];
}
