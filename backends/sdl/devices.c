/* Feeds SDL's events to the translation, and keeps a gamepad open for each of our pad numbers. */
#include "backends/sdl/devices.h"

static void deliver(const input_devices *devices, translation translated)
{
    for (size_t i = 0; i < translated.count; i++)
        devices->deliver(devices->user, &translated.events[i]);
}

void devices_open(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void devices_close(void)
{
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

/* Looks at every pad, because one that found no free number earlier may find one now. */
static void open_new_pads(input_devices *devices)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        SDL_GameController *pad =
            SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : NULL;
        if (!pad)
            continue;
        const translation plugged =
            translate_new_pad(&devices->translator, SDL_JoystickGetDeviceInstanceID(index));
        if (plugged.count == 0)
            SDL_GameControllerClose(pad); /* SDL counts the opens, so one in use stays open */
        deliver(devices, plugged);
    }
}

void devices_handle(input_devices *devices, const viewport *view, const SDL_Event *event)
{
    deliver(devices, translate_event(&devices->translator, view, event));
    if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
    if (event->type == SDL_CONTROLLERDEVICEREMOVED || event->type == SDL_CONTROLLERDEVICEADDED)
        open_new_pads(devices);
}

void devices_settle(input_devices *devices)
{
    deliver(devices, translate_locks(&devices->translator, SDL_GetModState()));
}
