/* Starts a core, up to its first frame. */
#ifndef ENGINES_LIBRETRO_START_H
#define ENGINES_LIBRETRO_START_H

#include "engines/libretro/host.h"

#include <reprise/engine.h>

extern const rp_setting_info core_settings[];

/* Makes a zeroed host the current one. */
void core_prepare(core_host *host, rp_system *system, core_conditions conditions);

/* The host's library must be open. Returns false after rp_fail(). */
bool core_start(core_host *host);

#endif
