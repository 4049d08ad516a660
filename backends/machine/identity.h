/* Who and where the game seems to be: its user, its host and its memory. */
#ifndef BACKENDS_MACHINE_IDENTITY_H
#define BACKENDS_MACHINE_IDENTITY_H

#include <stdint.h>

#define USER_NAME "player"
#define HOST_NAME "localhost"
#define MEMORY_SIZE (UINT64_C(8) << 30) /* of which half is free */

/* A descriptor that reads as a file such as /proc/meminfo would on that machine, or -1. */
int identity_open_description(const void *caller, const char *path);

#endif
