/* Tells the game's calls of libc from those of SDL, of drivers and of other threads, which need the
 * real clock and must not disturb the game's random numbers. */
#ifndef BACKENDS_MACHINE_CALLER_H
#define BACKENDS_MACHINE_CALLER_H

#include "backends/machine/machine.h"

#define CALLER __builtin_return_address(0)

/* Whether the code at an address is the game's, on whichever thread. */
bool caller_is_game(const void *address);

/* The same without the run-time libraries of languages, which drivers use too. */
bool caller_is_game_itself(const void *address);

/* The same on a thread whose calls come in a fixed order: see caller_is_pinned(). */
bool caller_is_game_on_its_thread(const void *address);

/* As caller_is_game_itself(), but where such a library calls, the stack shows whom it works for. As
 * that is slow, the answer is remembered for the object that the call is about, which may be NULL.
 */
bool caller_is_behind_game(const void *address, const void *object);

/* For a function that a sanitizer intercepts: whether one that is linked into the program calls it
 * for its own ends, as its allocator does with the clock. */
bool caller_is_sanitizer(const void *address);

/* Whether it is the game's, on a thread that takes turns or, where none do, on the one that has
 * opened the session. On another, the user is warned. */
bool caller_is_pinned(const void *address);

#endif
