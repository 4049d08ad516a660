/* Translates keys and modifiers. */
#include "engines/libretro/keys.h"

#include <reprise/input.h>

#include <libretro-common/libretro.h>

// clang-format off
static const uint16_t keys[RP_KEY_COUNT] = {
    [RP_KEY_A] = 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', 'm', 'n', 'o', 'p',
    'q', 'r', 's', 't', 'u', 'v', 'w', 'x', 'y', 'z',
    [RP_KEY_1] = '1', '2', '3', '4', '5', '6', '7', '8', '9', '0',
    [RP_KEY_RETURN] = RETROK_RETURN, RETROK_ESCAPE, RETROK_BACKSPACE, RETROK_TAB,
    [RP_KEY_SPACE] = ' ', '-', '=', '[', ']', '\\', '#', ';', '\'', '`', ',', '.', '/',
    RETROK_CAPSLOCK,
    [RP_KEY_F1] = RETROK_F1, RETROK_F2, RETROK_F3, RETROK_F4, RETROK_F5, RETROK_F6, RETROK_F7,
    RETROK_F8, RETROK_F9, RETROK_F10, RETROK_F11, RETROK_F12, RETROK_PRINT, RETROK_SCROLLOCK,
    [RP_KEY_PAUSE] = RETROK_PAUSE, RETROK_INSERT, RETROK_HOME, RETROK_PAGEUP, RETROK_DELETE,
    RETROK_END, RETROK_PAGEDOWN,
    [RP_KEY_RIGHT] = RETROK_RIGHT, RETROK_LEFT, RETROK_DOWN, RETROK_UP, RETROK_NUMLOCK,
    RETROK_KP_DIVIDE, RETROK_KP_MULTIPLY, RETROK_KP_MINUS, RETROK_KP_PLUS, RETROK_KP_ENTER,
    RETROK_KP1, RETROK_KP2, RETROK_KP3, RETROK_KP4, RETROK_KP5, RETROK_KP6, RETROK_KP7, RETROK_KP8,
    RETROK_KP9, RETROK_KP0, RETROK_KP_PERIOD, RETROK_OEM_102, RETROK_COMPOSE, RETROK_POWER,
    RETROK_KP_EQUALS, RETROK_F13, RETROK_F14, RETROK_F15,
    [RP_KEY_LEFT_CTRL] = RETROK_LCTRL, RETROK_LSHIFT, RETROK_LALT, RETROK_LSUPER, RETROK_RCTRL,
    RETROK_RSHIFT, RETROK_RALT, RETROK_RSUPER,
};
// clang-format on

static const struct {
    uint32_t ours;
    uint16_t theirs;
} modifier_bits[] = {
    {RP_MOD_SHIFT, RETROKMOD_SHIFT},
    {RP_MOD_CTRL, RETROKMOD_CTRL},
    {RP_MOD_ALT, RETROKMOD_ALT},
    {RP_MOD_LEFT_GUI | RP_MOD_RIGHT_GUI, RETROKMOD_META},
    {RP_MOD_NUM_LOCK, RETROKMOD_NUMLOCK},
    {RP_MOD_CAPS_LOCK, RETROKMOD_CAPSLOCK},
    {RP_MOD_SCROLL_LOCK, RETROKMOD_SCROLLOCK},
};

unsigned core_key_of(int32_t key)
{
    return keys[key];
}

uint16_t core_modifiers_of(uint32_t modifiers)
{
    uint16_t bits = RETROKMOD_NONE;
    for (size_t i = 0; i < sizeof modifier_bits / sizeof modifier_bits[0]; i++) {
        if (modifiers & modifier_bits[i].ours)
            bits |= modifier_bits[i].theirs;
    }
    return bits;
}
