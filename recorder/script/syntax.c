/* Lists the operands, and the events that have them. */
#include "recorder/script/syntax.h"

#include "common/input.h"

#define NUMBER(name, lowest, highest)                                                              \
    OPERAND_NUMBER, offsetof(rp_event, name), lowest, .high = (highest)
#define ANY_NUMBER(name) NUMBER(name, INT32_MIN, INT32_MAX)
#define CONTROL(kind, count)                                                                       \
    OPERAND_CONTROL, offsetof(rp_event, code), 0, (count)-1, .control = (kind)

static const operand key = {"key", CONTROL(CONTROL_KEY, RP_KEY_COUNT)};
static const operand button = {"mouse button", CONTROL(CONTROL_MOUSE_BUTTON, RP_BUTTON_COUNT)};
static const operand pad_button = {"pad button", CONTROL(CONTROL_PAD_BUTTON, RP_BUTTON_COUNT)};
static const operand axis = {"pad axis", CONTROL(CONTROL_PAD_AXIS, RP_AXIS_COUNT)};
static const operand symbol = {"the symbol", NUMBER(value, 0, INT32_MAX)};
static const operand clicks = {"the count of clicks", NUMBER(value, 0, INT32_MAX), .bias = 1};
static const operand tilt = {"the position", NUMBER(value, INT16_MIN, INT16_MAX)};
static const operand pad_number = {"the pad", NUMBER(pad, 0, RP_PAD_COUNT - 1), .bias = 1};
static const operand code = {"the code", NUMBER(code, 0, UINT16_MAX)};
static const operand value = {"the value", ANY_NUMBER(value)};
static const operand x = {"x", ANY_NUMBER(x)};
static const operand y = {"y", ANY_NUMBER(y)};
static const operand mouse_x = {"x", OPERAND_POSITION, .member = offsetof(rp_event, x)};
static const operand mouse_y = {"y", OPERAND_POSITION, .member = offsetof(rp_event, y)};
static const operand dx = {"dx", OPERAND_MOTION, .member = offsetof(rp_event, dx)};
static const operand dy = {"dy", OPERAND_MOTION, .member = offsetof(rp_event, dy)};
static const operand string = {.what = "a string in quotes", .kind = OPERAND_TEXT};
static const operand answer = {"the button's id", ANY_NUMBER(value)};

static const operand joystick = {"the joystick", NUMBER(pad, 0, RP_PAD_COUNT - 1), .bias = 1};
static const operand joystick_button = {"the button",
                                        NUMBER(code, 0, RP_JOYSTICK_BUTTON_COUNT - 1)};
static const operand joystick_axis = {"the axis", NUMBER(code, 0, RP_JOYSTICK_AXIS_COUNT - 1)};
static const operand hat = {"the hat", NUMBER(code, 0, RP_JOYSTICK_HAT_COUNT - 1)};
static const operand axes = {"the count of axes", NUMBER(x, 0, RP_JOYSTICK_AXIS_COUNT)};
static const operand buttons = {"the count of buttons", NUMBER(code, 0, RP_JOYSTICK_BUTTON_COUNT)};
static const operand hats = {"the count of hats", NUMBER(y, 0, RP_JOYSTICK_HAT_COUNT)};

static const operand finger = {"the finger", NUMBER(code, 0, RP_FINGER_COUNT - 1), .bias = 1};
static const operand touch_x = {"x", NUMBER(x, 0, RP_TOUCH_RANGE)};
static const operand touch_y = {"y", NUMBER(y, 0, RP_TOUCH_RANGE)};
static const operand pressure = {"the pressure", NUMBER(value, 0, RP_TOUCH_RANGE)};

static const operand fraction_x = {"x", NUMBER(x, 0, MAX_FRACTION)};
static const operand fraction_y = {"y", NUMBER(y, 0, MAX_FRACTION)};
static const operand fraction_dx = {"dx", NUMBER(dx, -MAX_FRACTION, MAX_FRACTION)};
static const operand fraction_dy = {"dy", NUMBER(dy, -MAX_FRACTION, MAX_FRACTION)};

static const operand locks = {"num, caps, altgr, scroll or none", OPERAND_FLAGS,
                              .flags = {{"num", RP_MOD_NUM_LOCK},
                                        {"caps", RP_MOD_CAPS_LOCK},
                                        {"altgr", RP_MOD_ALT_GR},
                                        {"scroll", RP_MOD_SCROLL_LOCK}}};
static const operand directions = {
    "up, down, left, right or none", OPERAND_FLAGS,
    .flags = {
        {"up", RP_HAT_UP}, {"down", RP_HAT_DOWN}, {"left", RP_HAT_LEFT}, {"right", RP_HAT_RIGHT}}};

#define TOUCH_OPERANDS                                                                             \
    {&finger, &touch_x, &touch_y}, "pressure", {&pressure}, .value = RP_TOUCH_RANGE

const syntax syntaxes[] = {
    {RP_EVENT_KEY_DOWN, "key", "down", {&key}, "symbol", .optional = {&symbol}},
    {RP_EVENT_KEY_UP, "key", "up", {&key}, "symbol", .optional = {&symbol}},
    {RP_EVENT_KEY_REPEAT, "key", "repeat", {&key}, "symbol", .optional = {&symbol}},
    {RP_EVENT_MOUSE_MOVE, "mouse", "move", {&mouse_x, &mouse_y}, "by", .optional = {&dx, &dy}},
    {RP_EVENT_MOUSE_DOWN, "mouse", "down", {&button}, "clicks", .optional = {&clicks}},
    {RP_EVENT_MOUSE_UP, "mouse", "up", {&button}, "clicks", .optional = {&clicks}},
    {RP_EVENT_PAD_DOWN, "pad", "down", .operands = {&pad_button}, .device = &pad_number},
    {RP_EVENT_PAD_UP, "pad", "up", .operands = {&pad_button}, .device = &pad_number},
    {RP_EVENT_PAD_AXIS, "pad", "axis", .operands = {&axis, &tilt}, .device = &pad_number},
    {RP_EVENT_PAD_PLUG, "pad", "plug", .value = 1, .device = &pad_number},
    {RP_EVENT_PAD_PLUG, "pad", "unplug", .value = 0, .device = &pad_number},
    {RP_EVENT_JOYSTICK_DOWN, "joystick", "down", {&joystick_button}, .device = &joystick},
    {RP_EVENT_JOYSTICK_UP, "joystick", "up", {&joystick_button}, .device = &joystick},
    {RP_EVENT_JOYSTICK_AXIS, "joystick", "axis", {&joystick_axis, &tilt}, .device = &joystick},
    {RP_EVENT_JOYSTICK_HAT, "joystick", "hat", {&hat, &directions}, .device = &joystick},
    {RP_EVENT_JOYSTICK_PLUG, "joystick", "plug", {&axes, &buttons, &hats}, .device = &joystick},
    {RP_EVENT_JOYSTICK_UNPLUG, "joystick", "unplug", .device = &joystick},
    {RP_EVENT_TOUCH_DOWN, "touch", "down", TOUCH_OPERANDS},
    {RP_EVENT_TOUCH_MOVE, "touch", "move", TOUCH_OPERANDS},
    {RP_EVENT_TOUCH_UP, "touch", "up", TOUCH_OPERANDS},
    {RP_EVENT_DROP_FILE, "drop", "file", .operands = {&string}},
    {RP_EVENT_DROP_TEXT, "drop", "text", .operands = {&string}},
    {RP_EVENT_DROP_PART, "drop", "part", .operands = {&string}},
    {RP_EVENT_ANSWER, "answer", .operands = {&answer}},
    {RP_EVENT_WHEEL, "wheel", .operands = {&dx, &dy}},
    {RP_EVENT_FRACTION,
     "fraction",
     NULL,
     {&fraction_x, &fraction_y},
     "by",
     .optional = {&fraction_dx, &fraction_dy}},
    {RP_EVENT_TEXT, "text", .operands = {&string}},
    {RP_EVENT_LOCKS, "locks", .operands = {&locks}},
    {RP_EVENT_FOCUS, "focus", "gained", .value = 1},
    {RP_EVENT_FOCUS, "focus", "lost", .value = 0},
    {RP_EVENT_CUSTOM, "custom", NULL, {&code, &value}, "at", .optional = {&x, &y}},
    {RP_EVENT_QUIT, .noun = "quit"},
    {0},
};
