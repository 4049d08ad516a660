/* A core's serialized state. */
#ifndef ENGINES_LIBRETRO_SNAPSHOT_H
#define ENGINES_LIBRETRO_SNAPSHOT_H

#include "engines/libretro/host.h"

enum { MAX_SNAPSHOT_SIZE = 30 << 20 };

typedef struct copy_job {
    /* Puts its result into the room, and returns the size of that; or 0. */
    size_t (*function)(core_host *host, const void *argument, core_memory room);
    const void *argument;
} copy_job;

/* Does a job in a forked copy of the process, where it may disturb the core or crash. The caller
 * frees the data, which is NULL where there is no result. */
core_memory core_run_in_copy(core_host *host, copy_job job);

/* A function for such a job. */
size_t core_serialize(core_host *host, const void *unused, core_memory room);

/* Serializes the core without disturbing it. The caller frees the data, which is NULL where the
 * core cannot serialize. */
core_memory core_snapshot_take(core_host *host);

/* The same in two steps, between which the core may run. */
void core_snapshot_begin(core_host *host);
core_memory core_snapshot_collect(core_host *host);

/* Drops a snapshot that has not been collected, and waits for the last copy to be gone. */
void core_snapshot_clear(core_host *host);

/* False where the snapshot is empty, the core's states are unreliable, or the core rejects it. */
bool core_snapshot_load(const core_host *host, const uint8_t *data, size_t size);

#endif
