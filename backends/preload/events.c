/* SDL's calls for events, and the state of keyboard, mouse and pads. */
#include "backends/preload/dispatch.h"

#include <SDL.h>

// clang-format off
WRAP_VOID(SDL_PumpEvents, (void), ())
WRAP(int, SDL_PollEvent, (SDL_Event *event), (event))
WRAP(int, SDL_WaitEvent, (SDL_Event *event), (event))
WRAP(int, SDL_WaitEventTimeout, (SDL_Event *event, int timeout_ms), (event, timeout_ms))
WRAP(int, SDL_PeepEvents,
    (SDL_Event *events, int count, SDL_eventaction action, Uint32 lowest_type, Uint32 highest_type),
    (events, count, action, lowest_type, highest_type))
WRAP(int, SDL_PushEvent, (SDL_Event *event), (event))
WRAP(SDL_bool, SDL_HasEvent, (Uint32 type), (type))
WRAP(SDL_bool, SDL_HasEvents,
    (Uint32 lowest_type, Uint32 highest_type), (lowest_type, highest_type))
WRAP_VOID(SDL_FlushEvent, (Uint32 type), (type))
WRAP_VOID(SDL_FlushEvents, (Uint32 lowest_type, Uint32 highest_type), (lowest_type, highest_type))
WRAP_VOID(SDL_SetEventFilter, (SDL_EventFilter filter, void *user), (filter, user))
WRAP(SDL_bool, SDL_GetEventFilter, (SDL_EventFilter *filter, void **user), (filter, user))
WRAP_VOID(SDL_AddEventWatch, (SDL_EventFilter watcher, void *user), (watcher, user))
WRAP_VOID(SDL_DelEventWatch, (SDL_EventFilter watcher, void *user), (watcher, user))
WRAP_VOID(SDL_FilterEvents, (SDL_EventFilter filter, void *user), (filter, user))
WRAP(Uint8, SDL_EventState, (Uint32 type, int state), (type, state))
WRAP(int, SDL_JoystickEventState, (int state), (state))
WRAP(int, SDL_GameControllerEventState, (int state), (state))
WRAP(const Uint8 *, SDL_GetKeyboardState, (int *count), (count))
WRAP(SDL_Keymod, SDL_GetModState, (void), ())
WRAP(Uint32, SDL_GetMouseState, (int *x, int *y), (x, y))
WRAP(Uint32, SDL_GetRelativeMouseState, (int *x, int *y), (x, y))
WRAP(int, SDL_NumJoysticks, (void), ())
WRAP(SDL_bool, SDL_IsGameController, (int index), (index))
WRAP(SDL_GameController *, SDL_GameControllerOpen, (int index), (index))
WRAP(SDL_GameController *, SDL_GameControllerFromInstanceID, (SDL_JoystickID id), (id))
WRAP_VOID(SDL_GameControllerClose, (SDL_GameController *controller), (controller))
WRAP(const char *, SDL_GameControllerName, (SDL_GameController *controller), (controller))
WRAP(SDL_bool, SDL_GameControllerGetAttached, (SDL_GameController *controller), (controller))
WRAP(Uint8, SDL_GameControllerGetButton,
    (SDL_GameController *controller, SDL_GameControllerButton button), (controller, button))
WRAP(Sint16, SDL_GameControllerGetAxis,
    (SDL_GameController *controller, SDL_GameControllerAxis axis), (controller, axis))
WRAP(SDL_Joystick *, SDL_GameControllerGetJoystick, (SDL_GameController *controller), (controller))
WRAP(SDL_JoystickID, SDL_JoystickInstanceID, (SDL_Joystick *joystick), (joystick))
WRAP(SDL_Joystick *, SDL_JoystickOpen, (int index), (index))
WRAP(SDL_Joystick *, SDL_JoystickFromInstanceID, (SDL_JoystickID id), (id))
WRAP_VOID(SDL_JoystickClose, (SDL_Joystick *joystick), (joystick))
WRAP_VOID(SDL_JoystickUpdate, (void), ())
WRAP_VOID(SDL_GameControllerUpdate, (void), ())
WRAP(const char *, SDL_JoystickName, (SDL_Joystick *joystick), (joystick))
WRAP(const char *, SDL_JoystickNameForIndex, (int index), (index))
WRAP(const char *, SDL_GameControllerNameForIndex, (int index), (index))
WRAP(SDL_JoystickID, SDL_JoystickGetDeviceInstanceID, (int index), (index))
WRAP(SDL_JoystickGUID, SDL_JoystickGetDeviceGUID, (int index), (index))
WRAP(SDL_bool, SDL_JoystickGetAttached, (SDL_Joystick *joystick), (joystick))
WRAP(int, SDL_JoystickNumAxes, (SDL_Joystick *joystick), (joystick))
WRAP(int, SDL_JoystickNumButtons, (SDL_Joystick *joystick), (joystick))
WRAP(int, SDL_JoystickNumHats, (SDL_Joystick *joystick), (joystick))
WRAP(Sint16, SDL_JoystickGetAxis, (SDL_Joystick *joystick, int axis), (joystick, axis))
WRAP(Uint8, SDL_JoystickGetButton, (SDL_Joystick *joystick, int button), (joystick, button))
WRAP(Uint8, SDL_JoystickGetHat, (SDL_Joystick *joystick, int hat), (joystick, hat))
// clang-format on
