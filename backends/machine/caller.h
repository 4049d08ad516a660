/* Tells the game's calls of libc from those of SDL, of drivers and of other threads, which need the
 * real clock and must not disturb the game's random numbers. */
#ifndef BACKENDS_MACHINE_CALLER_H
#define BACKENDS_MACHINE_CALLER_H

#include <stdbool.h>

#define CALLER __builtin_return_address(0)

/* Whether this is a process that is, or may come to be, recorded or replayed. */
bool process_is_pinned(void);

/* Whether the code at an address is the game's, on whichever thread. */
bool caller_is_game(const void *address);

/* The same on the game's thread alone. On another, the user is warned. */
bool caller_is_pinned(const void *address);

#endif
