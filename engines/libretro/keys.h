/* libretro's numbers for keys and modifiers. */
#ifndef ENGINES_LIBRETRO_KEYS_H
#define ENGINES_LIBRETRO_KEYS_H

#include <stdint.h>

/* The enum retro_key of the key at that place on a US keyboard, or RETROK_UNKNOWN. */
unsigned core_key_of(int32_t key);

/* The enum retro_mod bits for RP_MOD bits. */
uint16_t core_modifiers_of(uint32_t modifiers);

#endif
