/* Reads the key bindings, and maps input to controls. */
#include "engines/city/controls.h"

const rp_setting_info city_settings[] = {
    [CONTROL_UP] = {"key-up", "Up", "Accelerates, or walks north", RP_SETTING_KEY},
    [CONTROL_DOWN] = {"key-down", "Down", "Brakes and reverses, or walks south", RP_SETTING_KEY},
    [CONTROL_LEFT] = {"key-left", "Left", "Steers left, or walks west", RP_SETTING_KEY},
    [CONTROL_RIGHT] = {"key-right", "Right", "Steers right, or walks east", RP_SETTING_KEY},
    [CONTROL_DOOR] = {"key-door", "Return", "Gets into a car or out, and confirms", RP_SETTING_KEY},
    [CONTROL_ACTION] = {"key-action", "Space", "Pulls the handbrake, or shoots", RP_SETTING_KEY},
    [CONTROL_PAUSE] = {"key-pause", "P", "Opens the menu, as Escape does", RP_SETTING_KEY},
    [CONTROL_SAVE] = {"key-save", "F5", "Saves the game", RP_SETTING_KEY},
    [CONTROL_LOAD] = {"key-load", "F7", "Loads the saved game", RP_SETTING_KEY},
    {"population", "500", "People and cars, from 1 to 1000", RP_SETTING_NUMBER},
    {"frame-rate", "60", "The most frames a second, from 5 to 200", RP_SETTING_NUMBER},
    RP_ATTRACT_SETTING,
    {0},
};

static const int32_t pad_buttons[CONTROL_COUNT] = {
    RP_PAD_UP, RP_PAD_DOWN,  RP_PAD_LEFT,          RP_PAD_RIGHT,         RP_PAD_A,
    RP_PAD_B,  RP_PAD_START, RP_PAD_LEFT_SHOULDER, RP_PAD_RIGHT_SHOULDER};

static bool bind_key(bindings *bound, rp_system *system, size_t which)
{
    const rp_setting_info *setting = &city_settings[which];
    const char *name = rp_setting(system, setting->key, setting->fallback);
    const int32_t key = rp_key_from_name(name);
    if (key < 0 || (key == RP_KEY_ESCAPE && which != CONTROL_PAUSE)) {
        rp_fail(system, RP_BAD_USAGE,
                "the setting %s is '%s'; expected the name of a key other than Escape, such as W "
                "or Left Shift",
                setting->key, name);
        return false;
    }
    for (size_t other = 0; other < which; other++) {
        if (bound->keys[other] != key)
            continue;
        rp_fail(system, RP_BAD_USAGE, "the settings %s and %s conflict: both are %s",
                city_settings[other].key, setting->key, rp_key_name(key));
        return false;
    }
    bound->keys[which] = key;
    return true;
}

bool controls_bind(bindings *bound, rp_system *system)
{
    size_t which = 0;
    while (which < CONTROL_COUNT && bind_key(bound, system, which))
        which++;
    return which == CONTROL_COUNT;
}

bool controls_held(const bindings *bound, const rp_input *input, control which)
{
    return input->keys[bound->keys[which]] || (input->pads[0].buttons >> pad_buttons[which] & 1U);
}

control controls_pressed(const bindings *bound, const rp_event *event)
{
    if (event->type == RP_EVENT_KEY_DOWN && event->code == RP_KEY_ESCAPE)
        return CONTROL_PAUSE;
    for (control which = 0; which < CONTROL_COUNT; which++) {
        if ((event->type == RP_EVENT_KEY_DOWN && event->code == bound->keys[which]) ||
            (event->type == RP_EVENT_PAD_DOWN && event->pad == 0 &&
             event->code == pad_buttons[which]))
            return which;
    }
    return CONTROL_COUNT;
}
