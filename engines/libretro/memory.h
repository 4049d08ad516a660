/* What a core remembers: system RAM, save RAM and its serialized state. */
#ifndef ENGINES_LIBRETRO_MEMORY_H
#define ENGINES_LIBRETRO_MEMORY_H

#include "engines/libretro/host.h"

#define SAVE_NAME_PIN "save-name"

/* Fills the cartridge's battery-backed memories from the saves named after `title`. */
void core_memory_read_saves(core_host *host, const char *title);

/* Writes those that have changed. */
void core_memory_write_saves(const core_host *host);

typedef struct ram_field {
    char name[sizeof "ram_" + 2 * sizeof(size_t)];
    core_memory memory;
} ram_field;

/* One of the memories that the `state` channel checks. False past the last. */
bool core_memory_checked_ram(const core_host *host, size_t index, ram_field *found);

/* The engine's state function. */
void core_memory_visit(void *user, rp_state *state);

#endif
