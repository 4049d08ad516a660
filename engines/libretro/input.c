/* Maps the system's events to libretro's buttons and keys. */
#include "engines/libretro/input.h"

#include "engines/libretro/keys.h"

#include <iconv.h>
#include <string.h>

enum { NO_BUTTON = -1, TRIGGER_THRESHOLD = INT16_MAX / 2 };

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
