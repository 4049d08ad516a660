/* The devices of entropy. */
#ifndef BACKENDS_MACHINE_LIBC_ENTROPY_H
#define BACKENDS_MACHINE_LIBC_ENTROPY_H

#include <stdint.h>

/* A game that restarts itself goes on from here, and so gets new values. */
extern uint64_t entropy_drawn_count;

/* A descriptor of pinned bytes, or -1 where the real file is to be opened. */
int entropy_open_device(const void *caller, const char *path);

#endif
