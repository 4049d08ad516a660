/* Scenes about pads, joysticks, touch and what is dropped. */
#include "test/backends/input/asker.h"
#include "test/backends/input/either_input.h"

enum { FRAME_COUNT = 12, STICK_AXES = 3, STICK_BUTTONS = 40, STICK_HATS = 2, PAD_BUTTONS = 11 };

static void show_bindings(SDL_GameController *pad)
{
#ifdef REPRISE_SDL3
    int count = 0;
    SDL_GamepadBinding **bindings = SDL_GetGamepadBindings(pad, &count);
    for (int i = 0; i < count; i++) {
        const SDL_GamepadBinding *bound = bindings[i];
        const bool is_button = bound->output_type == SDL_GAMEPAD_BINDTYPE_BUTTON;
        if (is_button && bound->output.button == SDL_GAMEPAD_BUTTON_EAST)
            ASK(bound->input.button);
        if (!is_button && bound->output.axis.axis == SDL_GAMEPAD_AXIS_LEFTY)
            ASK(bound->input_type);
    }
    SDL_free(bindings);
#else
    ASK(SDL_GameControllerGetBindForButton(pad, SDL_CONTROLLER_BUTTON_B).value.button);
    ASK(SDL_GameControllerGetBindForAxis(pad, SDL_CONTROLLER_AXIS_LEFTY).bindType);
#endif
}

static void show_controller(SDL_GameController *pad)
{
    char *mapping = SDL_GameControllerMapping(pad);
    SDL_Joystick *joystick = SDL_GameControllerGetJoystick(pad);
    ASK(mapping && strstr(mapping, ",b:b1,"));
    SDL_free(mapping);
    ASK(SDL_GameControllerHasButton(pad, SDL_CONTROLLER_BUTTON_B));
    ASK(SDL_GameControllerHasButton(pad, SDL_CONTROLLER_BUTTON_INVALID));
    ASK(SDL_GameControllerHasAxis(pad, SDL_CONTROLLER_AXIS_LEFTY));
    show_bindings(pad);
    ASK(SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(joystick)) == pad);
    ASK(SDL_GameControllerFromPlayerIndex(SDL_GameControllerGetPlayerIndex(pad)) == pad);
    ASK(SDL_GameControllerGetNumTouchpads(pad));
    ASK(SDL_GameControllerHasSensor(pad, SDL_SENSOR_GYRO));
}

static void open_device(int index)
{
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    show("device %d of %d has id %d", index, SDL_NumJoysticks(), DEVICE_NUMBER(id));
    ASK(SDL_JoystickFromInstanceID(id) != NULL);
    ASK(SDL_JoystickGetDeviceType(index));
    ASK(SDL_JoystickGetDevicePlayerIndex(index));
    SDL_GameController *pad = SDL_GameControllerOpen(index);
    SDL_Joystick *joystick = pad ? SDL_GameControllerGetJoystick(pad) : SDL_JoystickOpen(index);
    ASK(DEVICE_NUMBER(SDL_JoystickInstanceID(joystick)));
    ASK(SDL_JoystickNumBalls(joystick));
    ASK(SDL_JoystickIsHaptic(joystick) > 0);
    if (pad)
        show_controller(pad);
    else
        show("%d axes, %d buttons, %d hats", SDL_JoystickNumAxes(joystick),
             SDL_JoystickNumButtons(joystick), SDL_JoystickNumHats(joystick));
}

static void close_device(SDL_JoystickID id)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    show("id %d has gone, and %d are left", DEVICE_NUMBER(id), SDL_NumJoysticks());
    ASK(SDL_JoystickGetAttached(SDL_JoystickFromInstanceID(id)));
    if (pad)
        SDL_GameControllerClose(pad);
    else
        SDL_JoystickClose(SDL_JoystickFromInstanceID(id));
    ASK(SDL_JoystickFromInstanceID(id) != NULL);
}

/* SDL's virtual devices also tell where each axis rests, which is left out. */
static void show_control(const SDL_Event *event)
{
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(event->jdevice.which);
    const bool is_axis =
        event->type == SDL_JOYAXISMOTION || event->type == SDL_CONTROLLERAXISMOTION;
    if (is_axis && event->jaxis.value != 0)
        show("%x: id %d axis %d at %d, %d", event->type, DEVICE_NUMBER(event->jaxis.which),
             event->jaxis.axis, event->jaxis.value,
             SDL_JoystickGetAxis(joystick, event->jaxis.axis));
    else if (event->type == SDL_JOYHATMOTION)
        show("%x: id %d hat %d at %d, %d", event->type, DEVICE_NUMBER(event->jhat.which),
             event->jhat.hat, event->jhat.value, SDL_JoystickGetHat(joystick, event->jhat.hat));
    else if (!is_axis)
        show("%x: id %d button %d at %d, %d", event->type, DEVICE_NUMBER(event->jbutton.which),
             event->jbutton.button, BUTTON_STATE(event->jbutton),
             SDL_JoystickGetButton(joystick, event->jbutton.button));
}

static void show_finger(const SDL_TouchFingerEvent *finger)
{
    const SDL_Finger *first = SDL_GetTouchFinger(SDL_GetTouchDevice(0), 0);
    show("%x: finger %d at %.2f,%.2f by %.2f,%.2f with %.1f; %d down, first %d", finger->type,
         (int)FINGER_ID(*finger), (double)finger->x, (double)finger->y, (double)finger->dx,
         (double)finger->dy, (double)finger->pressure, SDL_GetNumTouchFingers(TOUCH_ID(*finger)),
         first ? (int)first->id : 0);
}

static void show_drop(const SDL_DropEvent *drop)
{
#ifdef REPRISE_SDL3
    show("%x: %s", drop->type, drop->data ? drop->data : "nothing");
#else
    show("%x: %s", drop->type, drop->file ? drop->file : "nothing");
    SDL_free(drop->file);
#endif
}

static void show_event(const SDL_Event *event)
{
#ifdef REPRISE_SDL3
    /* SDL 3.2 announces a virtual pad once more, before its joystick. */
    if (event->type == SDL_EVENT_GAMEPAD_ADDED && SDL_GetVersion() < SDL_VERSIONNUM(3, 4, 0) &&
        !SDL_GetGamepadFromID(event->gdevice.which))
        return;
    if (event->type == SDL_EVENT_JOYSTICK_UPDATE_COMPLETE ||
        event->type == SDL_EVENT_GAMEPAD_UPDATE_COMPLETE) {
        show("%x: id %d", event->type, DEVICE_NUMBER(event->jdevice.which));
        return;
    }
#endif
    if (event->type == SDL_JOYDEVICEADDED) {
        open_device(ADDED_INDEX(event->jdevice.which));
    } else if (event->type == SDL_JOYDEVICEREMOVED) {
        close_device(event->jdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
        show("%x: %d", event->type, ADDED_INDEX(event->jdevice.which));
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        if (SDL_GameControllerFromInstanceID(event->jdevice.which))
            show("%x: %d", event->type, DEVICE_NUMBER(event->jdevice.which));
    } else if (event->type >= SDL_JOYAXISMOTION && event->type <= SDL_CONTROLLERBUTTONUP) {
        show_control(event);
    } else if (event->type >= SDL_FINGERDOWN && event->type <= SDL_FINGERMOTION) {
        show_finger(&event->tfinger);
    } else if (event->type >= SDL_DROPFILE && event->type <= SDL_DROPCOMPLETE) {
        show_drop(&event->drop);
    }
}

static SDL_Joystick *device(int index)
{
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
}

/* Without Reprise, SDL's virtual devices do what the script in conformance_test.sh does. */
static void play_virtual_devices(int frame)
{
    /* SDL3 takes the first value of an axis for its place of rest. */
    if (frame == 3)
        SDL_JoystickSetVirtualAxis(device(0), SDL_CONTROLLER_AXIS_LEFTY, 0);
    if (frame == 5)
        SDL_JoystickSetVirtualAxis(device(1), 2, 0);

    if (frame == 1 || frame == 9)
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4, PAD_BUTTONS, 0);
    else if (frame == 2)
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, STICK_AXES, STICK_BUTTONS, STICK_HATS);
    else if (frame == 3)
        SDL_JoystickSetVirtualButton(device(0), SDL_CONTROLLER_BUTTON_B, SDL_PRESSED);
    else if (frame == 4)
        SDL_JoystickSetVirtualAxis(device(0), SDL_CONTROLLER_AXIS_LEFTY, -20000);
    else if (frame == 5)
        SDL_JoystickSetVirtualButton(device(1), STICK_BUTTONS - 1, SDL_PRESSED);
    else if (frame == 6)
        SDL_JoystickSetVirtualHat(device(1), 1, SDL_HAT_LEFTUP);
    else if (frame == 7)
        SDL_JoystickSetVirtualAxis(device(1), 2, 15000);
    else if (frame == 8 || frame == 10)
        SDL_JoystickDetachVirtual(0);
}

static void show_devices(void)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    start(SDL_INIT_GAMECONTROLLER);
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        if (argument)
            play_virtual_devices(frame);
        for (SDL_Event event; SDL_PollEvent(&event);)
            show_event(&event);
        end_frame();
    }
}

static void count_events(const char *when)
{
    SDL_PumpEvents();
    show("%s: %d added, %d others", when,
         SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, SDL_JOYDEVICEADDED, SDL_JOYDEVICEADDED),
         SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, SDL_CONTROLLERAXISMOTION,
                        SDL_CONTROLLERDEVICEREMOVED));
}

static void start_pads_late(void)
{
    start(0);
    count_events("before");
    SDL_InitSubSystem(SDL_INIT_JOYSTICK);
    count_events("after");
    SDL_Joystick *joystick = SDL_JoystickOpen(0);
    show("%s with %d buttons", SDL_JoystickName(joystick), SDL_JoystickNumButtons(joystick));
    ASK(SDL_JoystickGetHat(joystick, 0));
}

static void ask_of_mapping(void)
{
    start(SDL_INIT_GAMECONTROLLER);
    char *mapping = SDL_GameControllerMappingForDeviceIndex(0);
    char *of_guid = SDL_GameControllerMappingForGUID(SDL_JoystickGetDeviceGUID(0));
    ASK(SDL_strcmp(of_guid, mapping));
    ASK(SDL_GameControllerAddMapping(mapping));
    SDL_free(mapping);
    SDL_free(of_guid);
}

const scene device_scenes[] = {
    {"devices", show_devices},
    {"late-pads", start_pads_late},
    {"mapping", ask_of_mapping},
    {0},
};
