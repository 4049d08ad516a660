/* Validates events, and keeps the snapshot in step with them. */
#include "common/input.h"

#include "common/list.h"

#include <string.h>

typedef struct event_shape {
    uint32_t members;
    int32_t code_count;
    int32_t lowest_value, highest_value;
    int32_t highest_x, highest_y; /* from 0, or both 0 where a position may be anywhere */
    int32_t highest_motion;       /* either way, or 0 where it may be any */
} event_shape;

enum { ALL_DIRECTIONS = RP_HAT_UP | RP_HAT_RIGHT | RP_HAT_DOWN | RP_HAT_LEFT };

#define TOUCH_SHAPE                                                                                \
    MEMBER_CODE | MEMBER_VALUE | MEMBER_POSITION, RP_FINGER_COUNT, 0, RP_TOUCH_RANGE,              \
        RP_TOUCH_RANGE, .highest_y = RP_TOUCH_RANGE

static const event_shape shapes[LAST_EVENT_TYPE + 1] = {
    [RP_EVENT_KEY_DOWN] = {MEMBER_CODE | MEMBER_VALUE, RP_KEY_COUNT, 0, .highest_value = INT32_MAX},
    [RP_EVENT_KEY_UP] = {MEMBER_CODE | MEMBER_VALUE, RP_KEY_COUNT, 0, .highest_value = INT32_MAX},
    [RP_EVENT_KEY_REPEAT] = {MEMBER_CODE | MEMBER_VALUE, RP_KEY_COUNT, 0,
                             .highest_value = INT32_MAX},
    [RP_EVENT_LOCKS] = {MEMBER_VALUE, 1, 0, .highest_value = RP_MOD_LOCKS},
    [RP_EVENT_TEXT] = {MEMBER_TEXT, .code_count = 1},
    [RP_EVENT_MOUSE_MOVE] = {MEMBER_POSITION | MEMBER_MOTION, .code_count = 1},
    [RP_EVENT_MOUSE_DOWN] = {MEMBER_CODE | MEMBER_VALUE, RP_BUTTON_COUNT, 0,
                             .highest_value = INT32_MAX},
    [RP_EVENT_MOUSE_UP] = {MEMBER_CODE | MEMBER_VALUE, RP_BUTTON_COUNT, 0,
                           .highest_value = INT32_MAX},
    [RP_EVENT_WHEEL] = {MEMBER_MOTION, .code_count = 1},
    [RP_EVENT_PAD_DOWN] = {MEMBER_PAD | MEMBER_CODE, .code_count = RP_BUTTON_COUNT},
    [RP_EVENT_PAD_UP] = {MEMBER_PAD | MEMBER_CODE, .code_count = RP_BUTTON_COUNT},
    [RP_EVENT_PAD_AXIS] = {MEMBER_PAD | MEMBER_CODE | MEMBER_VALUE, RP_AXIS_COUNT, INT16_MIN,
                           .highest_value = INT16_MAX},
    [RP_EVENT_PAD_PLUG] = {MEMBER_PAD | MEMBER_VALUE, 1, 0, .highest_value = 1},
    [RP_EVENT_FOCUS] = {MEMBER_VALUE, 1, 0, .highest_value = 1},
    [RP_EVENT_QUIT] = {0, .code_count = 1},
    [RP_EVENT_CUSTOM] = {MEMBER_CODE | MEMBER_VALUE | MEMBER_POSITION, UINT16_MAX + 1, INT32_MIN,
                         .highest_value = INT32_MAX},
    [RP_EVENT_JOYSTICK_PLUG] = {MEMBER_PAD | MEMBER_CODE | MEMBER_POSITION,
                                RP_JOYSTICK_BUTTON_COUNT + 1, 0, 0, RP_JOYSTICK_AXIS_COUNT,
                                .highest_y = RP_JOYSTICK_HAT_COUNT},
    [RP_EVENT_JOYSTICK_UNPLUG] = {MEMBER_PAD, .code_count = 1},
    [RP_EVENT_JOYSTICK_DOWN] = {MEMBER_PAD | MEMBER_CODE, .code_count = RP_JOYSTICK_BUTTON_COUNT},
    [RP_EVENT_JOYSTICK_UP] = {MEMBER_PAD | MEMBER_CODE, .code_count = RP_JOYSTICK_BUTTON_COUNT},
    [RP_EVENT_JOYSTICK_AXIS] = {MEMBER_PAD | MEMBER_CODE | MEMBER_VALUE, RP_JOYSTICK_AXIS_COUNT,
                                INT16_MIN, .highest_value = INT16_MAX},
    [RP_EVENT_JOYSTICK_HAT] = {MEMBER_PAD | MEMBER_CODE | MEMBER_VALUE, RP_JOYSTICK_HAT_COUNT, 0,
                               .highest_value = ALL_DIRECTIONS},
    [RP_EVENT_TOUCH_DOWN] = {TOUCH_SHAPE},
    [RP_EVENT_TOUCH_MOVE] = {TOUCH_SHAPE},
    [RP_EVENT_TOUCH_UP] = {TOUCH_SHAPE},
    [RP_EVENT_DROP_PART] = {MEMBER_TEXT, .code_count = 1},
    [RP_EVENT_DROP_FILE] = {MEMBER_TEXT, .code_count = 1},
    [RP_EVENT_DROP_TEXT] = {MEMBER_TEXT, .code_count = 1},
    [RP_EVENT_ANSWER] = {MEMBER_VALUE, 1, INT32_MIN, .highest_value = INT32_MAX},
    [RP_EVENT_FRACTION] = {MEMBER_POSITION | MEMBER_MOTION, 1, 0, 0, MAX_FRACTION, MAX_FRACTION,
                           .highest_motion = MAX_FRACTION},
};

/* The modifiers of the keys from RP_KEY_LEFT_CTRL on. */
static const uint32_t modifier_of_key[] = {
    RP_MOD_LEFT_CTRL,  RP_MOD_LEFT_SHIFT,  RP_MOD_LEFT_ALT,  RP_MOD_LEFT_GUI,
    RP_MOD_RIGHT_CTRL, RP_MOD_RIGHT_SHIFT, RP_MOD_RIGHT_ALT, RP_MOD_RIGHT_GUI,
};

static const event_shape *shape_of(rp_event_type type)
{
    return &shapes[(uint32_t)type <= LAST_EVENT_TYPE ? type : 0];
}

uint32_t event_members(rp_event_type type)
{
    return shape_of(type)->members;
}

static bool is_in_area(const event_shape *shape, const rp_event *event)
{
    return shape->highest_x == 0 || (event->x >= 0 && event->x <= shape->highest_x &&
                                     event->y >= 0 && event->y <= shape->highest_y);
}

static bool is_motion_in_range(const event_shape *shape, const rp_event *event)
{
    const int32_t highest = shape->highest_motion;
    return highest == 0 || (event->dx >= -highest && event->dx <= highest &&
                            event->dy >= -highest && event->dy <= highest);
}

bool event_normalize(rp_event *event)
{
    const event_shape *shape = shape_of(event->type);
    rp_event clean = {.type = event->type};
    if (shape->members & MEMBER_CODE)
        clean.code = event->code;
    if (shape->members & MEMBER_PAD)
        clean.pad = event->pad;
    if (shape->members & MEMBER_VALUE)
        clean.value = event->type == RP_EVENT_LOCKS ? event->value & RP_MOD_LOCKS : event->value;
    if (shape->members & MEMBER_POSITION) {
        clean.x = event->x;
        clean.y = event->y;
    }
    if (shape->members & MEMBER_MOTION) {
        clean.dx = event->dx;
        clean.dy = event->dy;
    }
    if (shape->members & MEMBER_TEXT)
        memcpy(clean.text, event->text, strnlen(event->text, sizeof clean.text - 1));
    *event = clean;
    return clean.code >= 0 && clean.code < shape->code_count && clean.pad >= 0 &&
           clean.pad < RP_PAD_COUNT && clean.value >= shape->lowest_value &&
           clean.value <= shape->highest_value && is_in_area(shape, &clean) &&
           is_motion_in_range(shape, &clean);
}

void input_init(rp_input *input)
{
    *input = (rp_input){.focused = true};
}

static void set_bits(uint32_t *word, uint32_t bits, bool on)
{
    *word = on ? *word | bits : *word & ~bits;
}

static void set_key(rp_input *input, int32_t key, bool held)
{
    input->keys[key] = held;
    if (key >= RP_KEY_LEFT_CTRL && key < RP_KEY_LEFT_CTRL + (int32_t)COUNT_OF(modifier_of_key))
        set_bits(&input->modifiers, modifier_of_key[key - RP_KEY_LEFT_CTRL], held);
}

static void add_wrapping(int32_t *sum, int32_t amount)
{
    *sum = (int32_t)((uint32_t)*sum + (uint32_t)amount);
}

static void add_text(rp_input *input, const char *text)
{
    const size_t used = strlen(input->text);
    const size_t size = strlen(text) + 1;
    if (used + size <= sizeof input->text)
        memcpy(input->text + used, text, size);
}

static void apply_to_mouse(rp_input *input, rp_event *event)
{
    if (event->type == RP_EVENT_MOUSE_MOVE) {
        input->mouse_x = event->x;
        input->mouse_y = event->y;
        add_wrapping(&input->motion_x, event->dx);
        add_wrapping(&input->motion_y, event->dy);
    } else if (event->type == RP_EVENT_WHEEL) {
        add_wrapping(&input->wheel_x, event->dx);
        add_wrapping(&input->wheel_y, event->dy);
    } else {
        set_bits(&input->mouse_buttons, 1U << event->code, event->type == RP_EVENT_MOUSE_DOWN);
    }
    event->x = input->mouse_x;
    event->y = input->mouse_y;
}

static void apply_to_pad(rp_pad *pad, const rp_event *event)
{
    pad->plugged = true;
    if (event->type == RP_EVENT_PAD_AXIS)
        pad->axes[event->code] = (int16_t)event->value;
    else if (event->type != RP_EVENT_PAD_PLUG)
        set_bits(&pad->buttons, 1U << event->code, event->type == RP_EVENT_PAD_DOWN);
    else if (!event->value)
        *pad = (rp_pad){0};
}

void input_apply(rp_input *input, rp_event *event)
{
    switch (event->type) {
    case RP_EVENT_KEY_DOWN:
    case RP_EVENT_KEY_UP:
    case RP_EVENT_KEY_REPEAT:
        set_key(input, event->code, event->type != RP_EVENT_KEY_UP);
        break;
    case RP_EVENT_LOCKS:
        input->modifiers = (input->modifiers & ~(uint32_t)RP_MOD_LOCKS) | (uint32_t)event->value;
        break;
    case RP_EVENT_TEXT:
        add_text(input, event->text);
        break;
    case RP_EVENT_MOUSE_MOVE:
    case RP_EVENT_MOUSE_DOWN:
    case RP_EVENT_MOUSE_UP:
    case RP_EVENT_WHEEL:
        apply_to_mouse(input, event);
        break;
    case RP_EVENT_PAD_DOWN:
    case RP_EVENT_PAD_UP:
    case RP_EVENT_PAD_AXIS:
    case RP_EVENT_PAD_PLUG:
        apply_to_pad(&input->pads[event->pad], event);
        break;
    case RP_EVENT_FOCUS:
        input->focused = event->value != 0;
        break;
    case RP_EVENT_QUIT:
        input->quit = true;
        break;
    default:
        break;
    }
    event->modifiers = input->modifiers;
}

void input_begin_iteration(rp_input *input)
{
    input->motion_x = 0;
    input->motion_y = 0;
    input->wheel_x = 0;
    input->wheel_y = 0;
    input->text[0] = '\0';
}

static bool next_pad_release(const rp_pad *pad, int32_t number, rp_event *release)
{
    if (pad->buttons) {
        *release = (rp_event){RP_EVENT_PAD_UP, .code = __builtin_ctz(pad->buttons), .pad = number};
        return true;
    }
    for (int32_t axis = 0; axis < RP_AXIS_COUNT; axis++) {
        if (pad->axes[axis] != 0) {
            *release = (rp_event){RP_EVENT_PAD_AXIS, .code = axis, .pad = number};
            return true;
        }
    }
    return false;
}

bool input_next_release(const rp_input *input, rp_event *release)
{
    for (int32_t key = 0; key < RP_KEY_COUNT; key++) {
        if (input->keys[key]) {
            *release = (rp_event){RP_EVENT_KEY_UP, .code = key};
            return true;
        }
    }
    if (input->mouse_buttons) {
        *release = (rp_event){RP_EVENT_MOUSE_UP, .code = __builtin_ctz(input->mouse_buttons)};
        return true;
    }
    for (int32_t pad = 0; pad < RP_PAD_COUNT; pad++) {
        if (next_pad_release(&input->pads[pad], pad, release))
            return true;
    }
    return false;
}
