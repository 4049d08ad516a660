/* A core's serialized state. */
#ifndef ENGINES_LIBRETRO_SNAPSHOT_H
#define ENGINES_LIBRETRO_SNAPSHOT_H

#include "engines/libretro/host.h"

enum { MAX_SNAPSHOT_SIZE = 30 << 20 };

/* Serializes the core without disturbing it. The caller frees the data, which is NULL where the
 * core cannot serialize. */
core_memory core_snapshot_take(core_host *host);

/* Waits for the process that made the last snapshot to be gone. */
void core_snapshot_reap(core_host *host);

/* False where the snapshot is empty, or the core rejects it. */
bool core_snapshot_load(const core_host *host, const uint8_t *data, size_t size);

#endif
