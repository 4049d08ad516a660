/* Reads the pads from the system's snapshot, and makes their joystick events. */
#include "backends/sdl2/pads.h"

#include "backends/sdl2/layer.h"

#include <assert.h>

int pad_number(const void *handle)
{
    for (int number = 0; number < RP_PAD_COUNT; number++) {
        if (handle == layer.pad_handles[number])
            return number;
    }
    return -1;
}

rp_pad pad_at(int number)
{
    const rp_system *system = layer_system();
    const bool exists = system && number >= 0 && number < RP_PAD_COUNT;
    return exists ? rp_controls(system)->pads[number] : (rp_pad){0};
}

Uint8 pad_hat(int number)
{
    static const Uint8 hat_bits[] = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    const uint32_t directions = pad_at(number).buttons >> RP_PAD_UP;
    Uint8 hat = SDL_HAT_CENTERED;
    for (size_t i = 0; i < SDL_arraysize(hat_bits); i++) {
        if (directions >> i & 1)
            hat |= hat_bits[i];
    }
    return hat;
}

static void to_button_or_hat(const SDL_ControllerButtonEvent *press, SDL_Event *event)
{
    if (press->button < JOYSTICK_BUTTON_COUNT) {
        event->type = press->state ? SDL_JOYBUTTONDOWN : SDL_JOYBUTTONUP;
        event->jbutton.button = press->button;
        event->jbutton.state = press->state;
    } else if (press->button <= RP_PAD_RIGHT) {
        event->type = SDL_JOYHATMOTION;
        event->jhat.value = pad_hat(press->which);
    }
}

bool pad_joystick_event(const SDL_Event *original, SDL_Event *event)
{
    if (original->type < SDL_CONTROLLERAXISMOTION || original->type > SDL_CONTROLLERDEVICEREMOVED)
        return false;
    assert(original->cdevice.which >= 0 && original->cdevice.which < RP_PAD_COUNT);
    SDL_zerop(event);
    event->common.timestamp = original->common.timestamp;
    event->jdevice.which = original->cdevice.which;
    if (original->type == SDL_CONTROLLERDEVICEADDED) {
        event->type = SDL_JOYDEVICEADDED;
    } else if (!layer.is_open_as_joystick[original->cdevice.which]) {
        return false;
    } else if (original->type == SDL_CONTROLLERDEVICEREMOVED) {
        event->type = SDL_JOYDEVICEREMOVED;
    } else if (original->type == SDL_CONTROLLERAXISMOTION) {
        event->type = SDL_JOYAXISMOTION;
        event->jaxis.axis = original->caxis.axis;
        event->jaxis.value = original->caxis.value;
    } else {
        to_button_or_hat(&original->cbutton, event);
    }
    return event->type != 0;
}
