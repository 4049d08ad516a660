/* Works out each device's state from the controls. */
#include "engines/libretro/devices.h"

#include "engines/kit/fixed.h"

static int32_t joypad_state(const core_input *input, unsigned port, unsigned id)
{
    if (id == RETRO_DEVICE_ID_JOYPAD_MASK)
        return (int16_t)input->down.pads[port];
    return id < RETROPAD_BUTTONS && has_bit(input->down.pads[port], id);
}

static int32_t analog_state(const core_input *input, unsigned port, unsigned index, unsigned id)
{
    const int16_t *axes = input->controls->pads[port].axes;
    if (index <= RETRO_DEVICE_INDEX_ANALOG_RIGHT && id <= RETRO_DEVICE_ID_ANALOG_Y)
        return axes[(index == RETRO_DEVICE_INDEX_ANALOG_LEFT ? RP_AXIS_LEFT_X : RP_AXIS_RIGHT_X) +
                    id];
    if (index != RETRO_DEVICE_INDEX_ANALOG_BUTTON || id >= RETROPAD_BUTTONS)
        return 0;
    if (id == RETRO_DEVICE_ID_JOYPAD_L2)
        return axes[RP_AXIS_LEFT_TRIGGER];
    if (id == RETRO_DEVICE_ID_JOYPAD_R2)
        return axes[RP_AXIS_RIGHT_TRIGGER];
    return joypad_state(input, port, id) * INT16_MAX;
}

static int32_t mouse_state(const core_input *input, unsigned id)
{
    const rp_input *controls = input->controls;
    const int32_t answers[] = {
        [RETRO_DEVICE_ID_MOUSE_X] = controls->motion_x,
        [RETRO_DEVICE_ID_MOUSE_Y] = controls->motion_y,
        [RETRO_DEVICE_ID_MOUSE_LEFT] = has_bit(input->down.mouse, RP_MOUSE_LEFT),
        [RETRO_DEVICE_ID_MOUSE_RIGHT] = has_bit(input->down.mouse, RP_MOUSE_RIGHT),
        [RETRO_DEVICE_ID_MOUSE_MIDDLE] = has_bit(input->down.mouse, RP_MOUSE_MIDDLE),
        [RETRO_DEVICE_ID_MOUSE_BUTTON_4] = has_bit(input->down.mouse, RP_MOUSE_X1),
        [RETRO_DEVICE_ID_MOUSE_BUTTON_5] = has_bit(input->down.mouse, RP_MOUSE_X2),
        [RETRO_DEVICE_ID_MOUSE_WHEELUP] = controls->wheel_y > 0,
        [RETRO_DEVICE_ID_MOUSE_WHEELDOWN] =
            controls->wheel_y<0, [RETRO_DEVICE_ID_MOUSE_HORIZ_WHEELUP] = controls->wheel_x> 0,
        [RETRO_DEVICE_ID_MOUSE_HORIZ_WHEELDOWN] = controls->wheel_x < 0,
    };
    return id < sizeof answers / sizeof answers[0] ? answers[id] : 0;
}

/* The middle of a pixel, on a scale from -INT16_MAX at one edge to INT16_MAX at the other. */
static int32_t pointer_coordinate(int32_t pixel, int32_t size)
{
    return size > 0 ? (2 * clamp(pixel, 0, size - 1) + 1 - size) * INT16_MAX / size : 0;
}

static int32_t pointer_state(const core_input *input, unsigned id)
{
    if (id == RETRO_DEVICE_ID_POINTER_X)
        return pointer_coordinate(input->controls->mouse_x, input->width);
    if (id == RETRO_DEVICE_ID_POINTER_Y)
        return pointer_coordinate(input->controls->mouse_y, input->height);
    return id <= RETRO_DEVICE_ID_POINTER_COUNT && has_bit(input->down.mouse, RP_MOUSE_LEFT);
}

/* The mouse stays on the picture's outermost pixels when it is beside it, so a player can aim off
 * the screen only by reloading. A script can name any position. */
static bool gun_is_off_screen(const core_input *input)
{
    const rp_input *controls = input->controls;
    const bool is_beside = controls->mouse_x < 0 || controls->mouse_x >= input->width ||
                           controls->mouse_y < 0 || controls->mouse_y >= input->height;
    return is_beside || has_bit(input->down.mouse, RP_MOUSE_RIGHT);
}

static int32_t gun_state(const core_input *input, unsigned port, unsigned id)
{
    const rp_input *controls = input->controls;
    const bool is_off = gun_is_off_screen(input);
    const uint32_t mouse = input->down.mouse;
    const uint32_t pad = input->down.pads[port];
    const int32_t answers[] = {
        [RETRO_DEVICE_ID_LIGHTGUN_X] = controls->motion_x,
        [RETRO_DEVICE_ID_LIGHTGUN_Y] = controls->motion_y,
        [RETRO_DEVICE_ID_LIGHTGUN_SCREEN_X] =
            is_off ? INT16_MIN : pointer_coordinate(controls->mouse_x, input->width),
        [RETRO_DEVICE_ID_LIGHTGUN_SCREEN_Y] =
            is_off ? INT16_MIN : pointer_coordinate(controls->mouse_y, input->height),
        [RETRO_DEVICE_ID_LIGHTGUN_IS_OFFSCREEN] = is_off,
        [RETRO_DEVICE_ID_LIGHTGUN_TRIGGER] = has_bit(mouse, RP_MOUSE_LEFT),
        [RETRO_DEVICE_ID_LIGHTGUN_RELOAD] = has_bit(mouse, RP_MOUSE_RIGHT),
        [RETRO_DEVICE_ID_LIGHTGUN_AUX_A] = has_bit(mouse, RP_MOUSE_MIDDLE),
        [RETRO_DEVICE_ID_LIGHTGUN_AUX_B] = has_bit(mouse, RP_MOUSE_X1),
        [RETRO_DEVICE_ID_LIGHTGUN_AUX_C] = has_bit(mouse, RP_MOUSE_X2),
        [RETRO_DEVICE_ID_LIGHTGUN_PAUSE] = has_bit(pad, RETRO_DEVICE_ID_JOYPAD_START),
        [RETRO_DEVICE_ID_LIGHTGUN_START] = has_bit(pad, RETRO_DEVICE_ID_JOYPAD_START),
        [RETRO_DEVICE_ID_LIGHTGUN_SELECT] = has_bit(pad, RETRO_DEVICE_ID_JOYPAD_SELECT),
        [RETRO_DEVICE_ID_LIGHTGUN_DPAD_UP] = has_bit(pad, RETRO_DEVICE_ID_JOYPAD_UP),
        [RETRO_DEVICE_ID_LIGHTGUN_DPAD_DOWN] = has_bit(pad, RETRO_DEVICE_ID_JOYPAD_DOWN),
        [RETRO_DEVICE_ID_LIGHTGUN_DPAD_LEFT] = has_bit(pad, RETRO_DEVICE_ID_JOYPAD_LEFT),
        [RETRO_DEVICE_ID_LIGHTGUN_DPAD_RIGHT] = has_bit(pad, RETRO_DEVICE_ID_JOYPAD_RIGHT),
    };
    return id < sizeof answers / sizeof answers[0] ? answers[id] : 0;
}

uint64_t core_input_devices(const core_input *input)
{
    return 1U << RETRO_DEVICE_JOYPAD | 1U << RETRO_DEVICE_ANALOG | 1U << RETRO_DEVICE_MOUSE |
           1U << RETRO_DEVICE_POINTER | 1U << RETRO_DEVICE_KEYBOARD |
           (input->has_gun ? 1U << RETRO_DEVICE_LIGHTGUN : 0);
}

static int32_t device_state(const core_input *input, unsigned port, unsigned device, unsigned index,
                            unsigned id)
{
    switch (device) {
    case RETRO_DEVICE_JOYPAD:
        return joypad_state(input, port, id);
    case RETRO_DEVICE_ANALOG:
        return analog_state(input, port, index, id);
    case RETRO_DEVICE_MOUSE:
        return mouse_state(input, id);
    case RETRO_DEVICE_POINTER:
        return index == 0 ? pointer_state(input, id) : 0;
    case RETRO_DEVICE_LIGHTGUN:
        return input->has_gun ? gun_state(input, port, id) : 0;
    case RETRO_DEVICE_KEYBOARD:
        return id < RETROK_LAST && input->down.keys[id];
    default:
        return 0;
    }
}

int16_t core_input_state(const core_input *input, unsigned port, unsigned device, unsigned index,
                         unsigned id)
{
    if (port >= RP_PAD_COUNT)
        return 0;
    const int32_t value = device_state(input, port, device & RETRO_DEVICE_MASK, index, id);
    return (int16_t)clamp(value, INT16_MIN, INT16_MAX);
}
