/* Looks up the names of controls. */
#include "common/names.h"

#include "common/list.h"
#include "common/text.h"

// clang-format off
static const char *const key_names[] = {
    [4] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R",
    "S", "T", "U", "V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "Return", "Escape", "Backspace", "Tab", "Space", "-", "=", "[", "]", "\\", "#", ";", "'", "`",
    ",", ".", "/", "CapsLock", "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11",
    "F12", "PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End",
    "PageDown", "Right", "Left", "Down", "Up", "Numlock", "Keypad /", "Keypad *", "Keypad -",
    "Keypad +", "Keypad Enter", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5",
    "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad 0", "Keypad .",
    [101] = "Application", "Power", "Keypad =", "F13", "F14", "F15", "F16", "F17", "F18", "F19",
    "F20", "F21", "F22", "F23", "F24", "Execute", "Help", "Menu", "Select", "Stop", "Again", "Undo",
    "Cut", "Copy", "Paste", "Find", "Mute", "VolumeUp", "VolumeDown",
    [133] = "Keypad ,", "Keypad = (AS400)",
    [153] = "AltErase", "SysReq", "Cancel", "Clear", "Prior", "Return", "Separator", "Out", "Oper",
    "Clear / Again", "CrSel", "ExSel",
    [176] = "Keypad 00", "Keypad 000", "ThousandsSeparator", "DecimalSeparator", "CurrencyUnit",
    "CurrencySubUnit", "Keypad (", "Keypad )", "Keypad {", "Keypad }", "Keypad Tab",
    "Keypad Backspace", "Keypad A", "Keypad B", "Keypad C", "Keypad D", "Keypad E", "Keypad F",
    "Keypad XOR", "Keypad ^", "Keypad %", "Keypad <", "Keypad >", "Keypad &", "Keypad &&",
    "Keypad |", "Keypad ||", "Keypad :", "Keypad #", "Keypad Space", "Keypad @", "Keypad !",
    "Keypad MemStore", "Keypad MemRecall", "Keypad MemClear", "Keypad MemAdd", "Keypad MemSubtract",
    "Keypad MemMultiply", "Keypad MemDivide", "Keypad +/-", "Keypad Clear", "Keypad ClearEntry",
    "Keypad Binary", "Keypad Octal", "Keypad Decimal", "Keypad Hexadecimal",
    [224] = "Left Ctrl", "Left Shift", "Left Alt", "Left GUI", "Right Ctrl", "Right Shift",
    "Right Alt", "Right GUI",
    [257] = "ModeSwitch", "AudioNext", "AudioPrev", "AudioStop", "AudioPlay", "AudioMute",
    "MediaSelect", "WWW", "Mail", "Calculator", "Computer", "AC Search", "AC Home", "AC Back",
    "AC Forward", "AC Stop", "AC Refresh", "AC Bookmarks", "BrightnessDown", "BrightnessUp",
    "DisplaySwitch", "KBDIllumToggle", "KBDIllumDown", "KBDIllumUp", "Eject", "Sleep", "App1",
    "App2", "AudioRewind", "AudioFastForward", "SoftLeft", "SoftRight", "Call", "EndCall",
};

static const char *const mouse_button_names[] = {
    [RP_MOUSE_LEFT] = "left", "middle", "right", "x1", "x2",
};

static const char *const pad_button_names[] = {
    "a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick", "leftshoulder",
    "rightshoulder", "dpup", "dpdown", "dpleft", "dpright", "misc1", "paddle1", "paddle2",
    "paddle3", "paddle4", "touchpad",
};

static const char *const pad_axis_names[] = {
    "leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger",
};
// clang-format on

static const struct {
    const char *const *names;
    int32_t count;
} tables[] = {
    [CONTROL_KEY] = {key_names, COUNT_OF(key_names)},
    [CONTROL_MOUSE_BUTTON] = {mouse_button_names, COUNT_OF(mouse_button_names)},
    [CONTROL_PAD_BUTTON] = {pad_button_names, COUNT_OF(pad_button_names)},
    [CONTROL_PAD_AXIS] = {pad_axis_names, COUNT_OF(pad_axis_names)},
};

const char *control_name(control_kind kind, int32_t code)
{
    const bool named = code >= 0 && code < tables[kind].count && tables[kind].names[code];
    return named ? tables[kind].names[code] : "";
}

int32_t control_from_name(control_kind kind, const char *name)
{
    for (int32_t code = 0; code < tables[kind].count; code++) {
        if (tables[kind].names[code] && text_same_word(tables[kind].names[code], name))
            return code;
    }
    return -1;
}

const char *rp_key_name(int32_t key)
{
    return control_name(CONTROL_KEY, key);
}

int32_t rp_key_from_name(const char *name)
{
    return control_from_name(CONTROL_KEY, name);
}
