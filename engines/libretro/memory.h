/* What a core remembers: system RAM, save RAM and its serialized state. */
#ifndef ENGINES_LIBRETRO_MEMORY_H
#define ENGINES_LIBRETRO_MEMORY_H

#include "engines/libretro/host.h"

/* Fills the cartridge's battery-backed memories from the saves named after `title`. */
void core_memory_read_saves(core_host *host, const char *title);

/* Writes those that have changed. */
void core_memory_write_saves(const core_host *host);

/* Puts the core in the state from which the recording began. */
void core_memory_pin_start(core_host *host);

/* The engine's state function. */
void core_memory_visit(void *user, rp_state *state);

#endif
