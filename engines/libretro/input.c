/* Maps the system's controls to libretro's devices. */
#include "engines/libretro/input.h"

#include "engines/kit/fixed.h"
#include "engines/libretro/keys.h"

#include <iconv.h>
#include <string.h>

enum { NO_BUTTON = -1, TRIGGER_THRESHOLD = INT16_MAX / 2, RETROPAD_BUTTONS = 16 };

/* A RetroPad button's counterparts on a pad and, for the first player, on the keyboard. */
static const struct {
    int32_t button;
    enum retro_key key;
} retropad[RETROPAD_BUTTONS] = {
    [RETRO_DEVICE_ID_JOYPAD_UP] = {RP_PAD_UP, RETROK_UP},
    [RETRO_DEVICE_ID_JOYPAD_DOWN] = {RP_PAD_DOWN, RETROK_DOWN},
    [RETRO_DEVICE_ID_JOYPAD_LEFT] = {RP_PAD_LEFT, RETROK_LEFT},
    [RETRO_DEVICE_ID_JOYPAD_RIGHT] = {RP_PAD_RIGHT, RETROK_RIGHT},
    [RETRO_DEVICE_ID_JOYPAD_A] = {RP_PAD_A, RETROK_x},
    [RETRO_DEVICE_ID_JOYPAD_B] = {RP_PAD_B, RETROK_z},
    [RETRO_DEVICE_ID_JOYPAD_X] = {RP_PAD_X, RETROK_s},
    [RETRO_DEVICE_ID_JOYPAD_Y] = {RP_PAD_Y, RETROK_a},
    [RETRO_DEVICE_ID_JOYPAD_START] = {RP_PAD_START, RETROK_RETURN},
    [RETRO_DEVICE_ID_JOYPAD_SELECT] = {RP_PAD_BACK, RETROK_RSHIFT},
    [RETRO_DEVICE_ID_JOYPAD_L] = {RP_PAD_LEFT_SHOULDER, RETROK_q},
    [RETRO_DEVICE_ID_JOYPAD_R] = {RP_PAD_RIGHT_SHOULDER, RETROK_w},
    [RETRO_DEVICE_ID_JOYPAD_L2] = {NO_BUTTON, RETROK_UNKNOWN},
    [RETRO_DEVICE_ID_JOYPAD_R2] = {NO_BUTTON, RETROK_UNKNOWN},
    [RETRO_DEVICE_ID_JOYPAD_L3] = {RP_PAD_LEFT_STICK, RETROK_UNKNOWN},
    [RETRO_DEVICE_ID_JOYPAD_R3] = {RP_PAD_RIGHT_STICK, RETROK_UNKNOWN},
};

static bool has_bit(uint32_t bits, unsigned bit)
{
    return (bits >> bit & 1) != 0;
}

static uint32_t retropad_of(const rp_pad *pad)
{
    uint32_t bits = 0;
    for (unsigned id = 0; id < RETROPAD_BUTTONS; id++) {
        if (retropad[id].button != NO_BUTTON &&
            has_bit(pad->buttons, (unsigned)retropad[id].button))
            bits |= 1U << id;
    }
    if (pad->axes[RP_AXIS_LEFT_TRIGGER] > TRIGGER_THRESHOLD)
        bits |= 1U << RETRO_DEVICE_ID_JOYPAD_L2;
    if (pad->axes[RP_AXIS_RIGHT_TRIGGER] > TRIGGER_THRESHOLD)
        bits |= 1U << RETRO_DEVICE_ID_JOYPAD_R2;
    return bits;
}

static void note_key(core_buttons *down, int32_t key)
{
    const unsigned code = core_key_of(key);
    down->keys[code] = code != RETROK_UNKNOWN;
}

/* Only what the event itself presses counts: something else may be let go before the frame. */
static void note_press(core_buttons *down, const rp_event *event)
{
    rp_pad pad = {0};
    if (event->type == RP_EVENT_KEY_DOWN)
        note_key(down, event->code);
    else if (event->type == RP_EVENT_MOUSE_DOWN)
        down->mouse |= 1U << event->code;
    else if (event->type == RP_EVENT_PAD_DOWN)
        pad.buttons = 1U << event->code;
    else if (event->type == RP_EVENT_PAD_AXIS)
        pad.axes[event->code] = (int16_t)event->value;
    down->pads[event->pad] |= retropad_of(&pad);
}

static void send_key(const core_input *input, const rp_event *event, uint32_t character)
{
    const unsigned code = event->type == RP_EVENT_TEXT ? RETROK_UNKNOWN : core_key_of(event->code);
    if (input->keyboard && (code != RETROK_UNKNOWN || character))
        input->keyboard(event->type != RP_EVENT_KEY_UP, code, character,
                        core_modifiers_of(event->modifiers));
}

static void send_waiting_key(core_input *input, uint32_t character)
{
    if (input->waiting_key.type)
        send_key(input, &input->waiting_key, character);
    input->waiting_key = (rp_event){0};
}

/* `characters` starts out as zeros, and ends with one. */
static void decode_text(rp_event event, wchar_t characters[RP_TEXT_SIZE])
{
    iconv_t converter = iconv_open("WCHAR_T", "UTF-8");
    if ((intptr_t)converter == -1)
        return;
    char *in = event.text;
    char *out = (char *)characters;
    size_t in_left = strlen(in);
    size_t out_left = in_left * sizeof *characters;
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
}

/* libretro wants a key and its character in one call where possible. */
static void send_text(core_input *input, const rp_event *event)
{
    wchar_t characters[RP_TEXT_SIZE] = {0};
    decode_text(*event, characters);
    for (const wchar_t *character = characters; *character; character++) {
        if (input->waiting_key.type)
            send_waiting_key(input, (uint32_t)*character);
        else
            send_key(input, event, (uint32_t)*character);
    }
}

void core_input_handle(core_input *input, const rp_event *event)
{
    note_press(&input->down, event);
    if (event->type == RP_EVENT_TEXT)
        send_text(input, event);
    send_waiting_key(input, 0);
    if (event->type == RP_EVENT_KEY_DOWN || event->type == RP_EVENT_KEY_REPEAT)
        input->waiting_key = *event;
    else if (event->type == RP_EVENT_KEY_UP)
        send_key(input, event, 0);
}

void core_input_begin_frame(core_input *input, int32_t width, int32_t height)
{
    core_buttons *down = &input->down;
    send_waiting_key(input, 0);
    input->width = width;
    input->height = height;
    down->mouse |= input->controls->mouse_buttons;
    for (int32_t key = 0; key < RP_KEY_COUNT; key++) {
        if (input->controls->keys[key])
            note_key(down, key);
    }
    for (size_t port = 0; port < RP_PAD_COUNT; port++)
        down->pads[port] |= retropad_of(&input->controls->pads[port]);
    for (unsigned id = 0; id < RETROPAD_BUTTONS; id++)
        down->pads[0] |= (uint32_t)down->keys[retropad[id].key] << id;
}

void core_input_end_frame(core_input *input)
{
    input->down = (core_buttons){0};
}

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
