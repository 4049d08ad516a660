/* Tells the game's calls of libc from those of SDL, of drivers and of other threads, which need the
 * real clock and must not disturb the game's random numbers. */
#ifndef BACKENDS_MACHINE_CALLER_H
#define BACKENDS_MACHINE_CALLER_H

#include <stdbool.h>

#define CALLER __builtin_return_address(0)

/* The first use of any other kind may allocate, and an allocator may be the caller. */
#define PER_THREAD _Thread_local __attribute__((tls_model("initial-exec")))

/* This thread's calls into Reprise, less those from there back into the game. */
extern PER_THREAD int library_depth;

/* Whether the code at an address is the game's, on whichever thread. */
bool caller_is_game(const void *address);

/* The same on the game's thread alone. On another, the user is warned. */
bool caller_is_pinned(const void *address);

#endif
