/* Who and where the game seems to be: its user, its host, its memory and its process. */
#ifndef BACKENDS_MACHINE_IDENTITY_H
#define BACKENDS_MACHINE_IDENTITY_H

#include <limits.h>
#include <stdint.h>

#define USER_NAME "player"
#define HOST_NAME "localhost"
#define MEMORY_SIZE (UINT64_C(8) << 30) /* of which half is free */

/* `path`, or in `storage` the real one where it is below /proc/PID with the id that was made up. */
const char *identity_process_path(char storage[PATH_MAX], const char *path);

/* A descriptor that reads as /proc/meminfo or /proc/cpuinfo would on that machine, or -1. */
int identity_open_description(const void *caller, const char *path);

#endif
