/* The calls for the queue and the keyboard that SDL3 has in another form. */
#include "backends/layer/layer.h"
#include "backends/layer/queue.h"

_Static_assert((int)RP_KEY_COUNT == (int)SDL_NUM_SCANCODES, "the snapshot serves as SDL's array");

const Uint8 *our_SDL_GetKeyboardState(int *count)
{
    if (count)
        *count = RP_KEY_COUNT;
    return rp_controls(layer.run.system)->keys;
}

/* What the game pushes, it pushes again in playback, so this is no input. */
int our_SDL_PushEvent(SDL_Event *event)
{
    event->common.timestamp = our_SDL_GetTicks();
    return queue_push(event);
}

Uint8 our_SDL_EventState(Uint32 type, int state)
{
    const bool was_enabled = queue_is_enabled(type);
    if (state != SDL_QUERY)
        queue_enable(type, state != SDL_IGNORE);
    return was_enabled;
}

static int set_states(Uint32 lowest_type, Uint32 highest_type, int state)
{
    bool enabled = false;
    for (Uint32 type = lowest_type; type <= highest_type; type++)
        enabled |= our_SDL_EventState(type, state);
    return state == SDL_QUERY ? enabled : state;
}

int our_SDL_JoystickEventState(int state)
{
    return set_states(SDL_JOYAXISMOTION, SDL_JOYDEVICEREMOVED, state);
}

int our_SDL_GameControllerEventState(int state)
{
    return set_states(SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERDEVICEREMAPPED, state);
}
