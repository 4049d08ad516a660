/* Gamepads, as SDL's virtual joysticks. */
#include "backends/sdl2/devices.h"
#include "common/input.h"

#include <greatest.h>

typedef struct fixture {
    input_devices devices;
    rp_input controls;
} fixture;

static void apply(void *controls, const rp_event *event)
{
    rp_event copy = *event;
    input_apply(controls, &copy);
}

static void pump(fixture *self)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        devices_handle(&self->devices, &(viewport){0}, &event);
}

static void set_up(fixture *self)
{
    *self = (fixture){.devices = {.deliver = apply, .user = &self->controls}};
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* Leaves out the pads that are really plugged into this machine. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    devices_open();
}

static int plug(fixture *self)
{
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, RP_AXIS_COUNT,
                                                RP_PAD_RIGHT + 1, 0);
    pump(self);
    return index;
}

static SDL_Joystick *opened(int index)
{
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
}

TEST buttons_and_axes_reach_the_right_pad(fixture *self)
{
    plug(self);
    SDL_Joystick *second = opened(plug(self));
    const rp_pad *pads = self->controls.pads;
    ASSERT(pads[0].plugged && pads[1].plugged && !pads[2].plugged);

    SDL_JoystickSetVirtualButton(second, RP_PAD_START, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(second, RP_AXIS_LEFT_Y, INT16_MIN);
    pump(self);
    ASSERT_EQ(0, pads[0].buttons);
    ASSERT_EQ(1U << RP_PAD_START, pads[1].buttons);
    ASSERT_EQ(INT16_MIN, pads[1].axes[RP_AXIS_LEFT_Y]);

    SDL_JoystickSetVirtualButton(second, RP_PAD_START, SDL_RELEASED);
    pump(self);
    ASSERT_EQ(0, pads[1].buttons);
    PASS();
}

TEST pulling_a_pad_releases_it_and_renumbers_no_other(fixture *self)
{
    const int first = plug(self);
    plug(self);
    SDL_JoystickSetVirtualButton(opened(first), RP_PAD_A, SDL_PRESSED);
    pump(self);
    SDL_JoystickDetachVirtual(first);
    pump(self);
    ASSERT_FALSE(self->controls.pads[0].plugged);
    ASSERT_EQ(0, self->controls.pads[0].buttons);
    ASSERT(self->controls.pads[1].plugged);
    PASS();
}

TEST a_fifth_pad_waits_for_a_free_number(fixture *self)
{
    int last = 0;
    for (int i = 0; i <= RP_PAD_COUNT; i++)
        last = plug(self);
    ASSERT_EQ(NULL, opened(last));
    SDL_JoystickDetachVirtual(last - 2);
    pump(self);
    SDL_JoystickSetVirtualButton(opened(last - 1), RP_PAD_B, SDL_PRESSED);
    pump(self);
    ASSERT_EQ(1U << RP_PAD_B, self->controls.pads[2].buttons);
    PASS();
}

#define RUN_WITH_FIXTURE(test)                                                                     \
    do {                                                                                           \
        fixture fresh;                                                                             \
        set_up(&fresh);                                                                            \
        RUN_TEST1(test, &fresh);                                                                   \
        devices_close();                                                                           \
        SDL_Quit();                                                                                \
    } while (0)

SUITE(gamepads)
{
    RUN_WITH_FIXTURE(buttons_and_axes_reach_the_right_pad);
    RUN_WITH_FIXTURE(pulling_a_pad_releases_it_and_renumbers_no_other);
    RUN_WITH_FIXTURE(a_fifth_pad_waits_for_a_free_number);
}
