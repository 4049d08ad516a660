/* Adds to either_sdl.h the calls about input that only the asker makes. */
#ifndef TEST_BACKENDS_INPUT_EITHER_INPUT_H
#define TEST_BACKENDS_INPUT_EITHER_INPUT_H

#include "test/support/either_sdl.h"

#ifndef REPRISE_SDL3
typedef int filter_result;

/* Of the device that an event announces. */
#define ADDED_INDEX(which) (which)

/* Devices count from 0 in the order in which they came. */
#define DEVICE_NUMBER(id) (id)

#define BUTTON_STATE(event) ((event).state)
#define FINGER_ID(event) ((event).fingerId)
#define TOUCH_ID(event) ((event).touchId)

#else
typedef bool filter_result;

#define ADDED_INDEX(which) joystick_index(which)
#define DEVICE_NUMBER(id) joystick_number(id)
#define BUTTON_STATE(event) ((event).down)
#define FINGER_ID(event) ((event).fingerID)
#define TOUCH_ID(event) ((event).touchID)

/* ---- Events, keys and the cursor ---- */

enum { SDL_QUERY = -1, SDL_IGNORE = 0, SDL_DISABLE = 0, SDL_PRESSED = 1 };

static inline bool event_state(Uint32 type, int state)
{
    const bool was_enabled = SDL_EventEnabled(type);
    if (state != SDL_QUERY)
        SDL_SetEventEnabled(type, state);
    return was_enabled;
}

static inline bool show_cursor(int state)
{
    const bool was_visible = SDL_CursorVisible();
    if (state != SDL_QUERY)
        (state ? SDL_ShowCursor : SDL_HideCursor)();
    return was_visible;
}

#define SDL_EventState event_state
#define SDL_ShowCursor show_cursor
#define SDL_GetKeyFromScancode(place) SDL_GetKeyFromScancode(place, SDL_KMOD_NONE, false)
#define SDL_GetScancodeFromKey(key) SDL_GetScancodeFromKey(key, NULL)

/* ---- Joysticks, which SDL3 lists by their ids ---- */

static inline int joystick_count(void)
{
    int count = 0;
    SDL_free(SDL_GetJoysticks(&count));
    return count;
}

static inline SDL_JoystickID joystick_id(int index)
{
    int count = 0;
    SDL_JoystickID *ids = SDL_GetJoysticks(&count);
    const SDL_JoystickID id = index >= 0 && index < count ? ids[index] : 0;
    SDL_free(ids);
    return id;
}

static inline int joystick_index(SDL_JoystickID id)
{
    int index = joystick_count() - 1;
    while (index >= 0 && joystick_id(index) != id)
        index--;
    return index;
}

/* SDL3 takes the ids of all its objects from one counter, so their values mean nothing. */
static inline int joystick_number(SDL_JoystickID id)
{
    static SDL_JoystickID seen[16];
    int number = 0;
    while (seen[number] && seen[number] != id)
        number++;
    seen[number] = id;
    return number;
}

static inline void attach_joystick(SDL_JoystickType type, Uint16 axes, Uint16 buttons, Uint16 hats)
{
    SDL_AttachVirtualJoystick(&(SDL_VirtualJoystickDesc){.version = sizeof(SDL_VirtualJoystickDesc),
                                                         .type = (Uint16)type,
                                                         .naxes = axes,
                                                         .nbuttons = buttons,
                                                         .nhats = hats});
}

#undef SDL_NumJoysticks
#undef SDL_JoystickOpen
#undef SDL_JoystickDetachVirtual
#undef SDL_GameControllerOpen
#undef SDL_GameControllerMappingForDeviceIndex
#define SDL_NumJoysticks joystick_count
#define SDL_JoystickAttachVirtual attach_joystick
#define SDL_JoystickGetDeviceInstanceID joystick_id
#define SDL_JoystickGetDeviceType(index) SDL_GetJoystickTypeForID(joystick_id(index))
#define SDL_JoystickGetDevicePlayerIndex(index) SDL_GetJoystickPlayerIndexForID(joystick_id(index))
#define SDL_JoystickGetDeviceGUID(index) SDL_GetJoystickGUIDForID(joystick_id(index))
#define SDL_JoystickOpen(index) SDL_OpenJoystick(joystick_id(index))
#define SDL_JoystickDetachVirtual(index) SDL_DetachVirtualJoystick(joystick_id(index))
#define SDL_GameControllerOpen(index) SDL_OpenGamepad(joystick_id(index))
#define SDL_GameControllerMappingForDeviceIndex(index)                                             \
    SDL_GetGamepadMappingForID(joystick_id(index))

/* ---- Touch ---- */

/* SDL 3.2 lists the fingers that it makes of a pen as a device, even where there is no pen. */
static inline SDL_TouchID touch_device(int index)
{
    SDL_TouchID *ids = SDL_GetTouchDevices(NULL);
    SDL_TouchID found = 0;
    for (const SDL_TouchID *id = ids; id && *id; id++) {
        if (*id != SDL_PEN_TOUCHID && index-- == 0)
            found = *id;
    }
    SDL_free(ids);
    return found;
}

static inline int touch_device_count(void)
{
    int count = 0;
    while (touch_device(count))
        count++;
    return count;
}

static inline int finger_count(SDL_TouchID device)
{
    int count = 0;
    SDL_free(SDL_GetTouchFingers(device, &count));
    return count;
}

/* The result holds until the next call. */
static inline const SDL_Finger *touch_finger(SDL_TouchID device, int index)
{
    static SDL_Finger found;
    int count = 0;
    SDL_Finger **fingers = SDL_GetTouchFingers(device, &count);
    if (index < count)
        found = *fingers[index];
    SDL_free(fingers);
    return index < count ? &found : NULL;
}

#define SDL_GetNumTouchDevices touch_device_count
#define SDL_GetTouchDevice touch_device
#define SDL_GetNumTouchFingers finger_count
#define SDL_GetTouchFinger touch_finger
#endif

#endif
