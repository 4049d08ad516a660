/* The player's keyboard layout, as it was recorded. */
#ifndef BACKENDS_LAYER_KEYBOARD_LAYOUT_H
#define BACKENDS_LAYER_KEYBOARD_LAYOUT_H

#include "backends/sdl/real_devices.h"

/* The symbol of each scancode. */
const SDL_Keycode *keyboard_layout_symbols(key_level level);

/* SDL_SCANCODE_UNKNOWN where no key has it. */
SDL_Scancode keyboard_layout_find(SDL_Keycode symbol, key_level level);

/* Warns if the real layout is no longer the one that the game was told. */
void keyboard_layout_check(void);

#endif
