/* Answers for the pads as game controllers. */
#include "backends/layer/joysticks.h"
#include "backends/layer/pads.h"

/* The same as pad_button_bind() says. A trigger rests at 0, and so is half an axis. */
#define BINDS                                                                                      \
    "a:b0,b:b1,x:b2,y:b3,back:b4,guide:b5,start:b6,leftstick:b7,rightstick:b8,leftshoulder:b9,"    \
    "rightshoulder:b10,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,misc1:b11,paddle1:b12,"      \
    "paddle2:b13,paddle3:b14,paddle4:b15,touchpad:b16,leftx:a0,lefty:a1,rightx:a2,righty:a3,"      \
    "lefttrigger:+a4,righttrigger:+a5,platform:Linux"

enum { GUID_TEXT_SIZE = 33 };

/* ---- By device index in SDL2, and by id in SDL3 ---- */

static game_pad *controller_at(device_key key)
{
    game_pad *pad = joystick_at(key);
    if (pad && pad->is_controller)
        return pad;
    SDL_SetError("Couldn't find mapping for device (%d)", (int)key);
    return NULL;
}

SDL_bool our_SDL_IsGameController(device_key key)
{
    return controller_at(key) != NULL;
}

const char *our_SDL_GameControllerNameForIndex(device_key key)
{
    return controller_at(key) ? PAD_NAME : NULL;
}

/* ---- Opening and closing ---- */

SDL_GameController *our_SDL_GameControllerOpen(device_key key)
{
    game_pad *pad = controller_at(key);
    if (pad)
        joystick_open(pad, &pad->controller_opens);
    return (SDL_GameController *)pad;
}

void our_SDL_GameControllerClose(SDL_GameController *controller)
{
    game_pad *pad = pad_of(controller);
    if (pad->controller_opens > 0)
        pad->controller_opens--;
}

static SDL_GameController *if_open(game_pad *pad)
{
    return pad && pad->controller_opens > 0 ? (SDL_GameController *)pad : NULL;
}

SDL_GameController *our_SDL_GameControllerFromInstanceID(SDL_JoystickID id)
{
    return if_open(pad_with_id(id));
}

SDL_GameController *our_SDL_GameControllerFromPlayerIndex(int player)
{
    return if_open(pad_with_player(player));
}

/* ---- By handle ---- */

SDL_Joystick *our_SDL_GameControllerGetJoystick(SDL_GameController *controller)
{
    return (SDL_Joystick *)controller;
}

const char *our_SDL_GameControllerName(SDL_GameController *controller)
{
    return pad_name(pad_of(controller));
}

SDL_bool our_SDL_GameControllerGetAttached(SDL_GameController *controller)
{
    return pad_of(controller)->is_attached;
}

int our_SDL_GameControllerGetPlayerIndex(SDL_GameController *controller)
{
    return pad_of(controller)->player;
}

sdl_void our_SDL_GameControllerSetPlayerIndex(SDL_GameController *controller, int player)
{
    our_SDL_JoystickSetPlayerIndex((SDL_Joystick *)controller, player);
    RETURN_OK;
}

void our_SDL_GameControllerUpdate(void)
{
    our_SDL_JoystickUpdate();
}

button_state our_SDL_GameControllerGetButton(SDL_GameController *controller,
                                             SDL_GameControllerButton button)
{
    return pad_button_is_down(joystick_controls(controller), button);
}

Sint16 our_SDL_GameControllerGetAxis(SDL_GameController *controller, SDL_GameControllerAxis axis)
{
    if (!our_SDL_GameControllerHasAxis(controller, axis))
        return 0;
    return joystick_controls(controller)->axes[axis];
}

/* ---- The mapping ---- */

SDL_bool our_SDL_GameControllerHasAxis(SDL_GameController *controller, SDL_GameControllerAxis axis)
{
    (void)controller;
    return (unsigned)axis < RP_AXIS_COUNT;
}

SDL_bool our_SDL_GameControllerHasButton(SDL_GameController *controller,
                                         SDL_GameControllerButton button)
{
    (void)controller;
    return (unsigned)button < CONTROLLER_BUTTON_COUNT;
}

static char *new_mapping(void)
{
    char guid[GUID_TEXT_SIZE];
    char *mapping;
    SDL_JoystickGetGUIDString(pad_guid(true), guid, sizeof guid);
    return SDL_asprintf(&mapping, "%s," PAD_NAME "," BINDS, guid) < 0 ? NULL : mapping;
}

static bool is_guid_of(SDL_JoystickGUID guid, bool is_controller)
{
    const SDL_JoystickGUID own = pad_guid(is_controller);
    return memcmp(guid.data, own.data, sizeof own.data) == 0;
}

char *our_SDL_GameControllerMapping(SDL_GameController *controller)
{
    (void)controller;
    return new_mapping();
}

char *our_SDL_GameControllerMappingForDeviceIndex(device_key key)
{
    return controller_at(key) ? new_mapping() : NULL;
}

char *our_SDL_GameControllerMappingForGUID(SDL_JoystickGUID guid)
{
    return is_guid_of(guid, true) ? new_mapping() : SDL_GameControllerMappingForGUID(guid);
}

/* A mapping of a real device still says how the player's is read. */
int our_SDL_GameControllerAddMapping(const char *mapping)
{
    const SDL_JoystickGUID guid = SDL_JoystickGetGUIDFromString(mapping ? mapping : "");
    if (is_guid_of(guid, true) || is_guid_of(guid, false))
        layer_warn_unpinned(
            "the game gives a recorded pad or joystick a mapping, which has no effect");
    return SDL_GameControllerAddMapping(mapping);
}
