/* What a core is told of its RetroPads, mouse, pointer, light gun and keyboard. */
#ifndef ENGINES_LIBRETRO_DEVICES_H
#define ENGINES_LIBRETRO_DEVICES_H

#include "engines/libretro/input.h"

/* A bit for each RETRO_DEVICE that it answers for. */
uint64_t core_input_devices(const core_input *input);

/* Answers retro_input_state_t. */
int16_t core_input_state(const core_input *input, unsigned port, unsigned device, unsigned index,
                         unsigned id);

#endif
