/* What one process of a game leaves in the environment for the next. */
#ifndef BACKENDS_PRELOAD_ENVIRONMENT_H
#define BACKENDS_PRELOAD_ENVIRONMENT_H

#include <stdbool.h>
#include <stddef.h>

/* Before main(), once the machine is set up. Keeps the options, which the session takes out of the
 * environment; and after a restart, sets the machine's clocks and entropy to where they were. */
void environment_take_up(void);

bool environment_is_of_restart(void);

/* A copy of the variables, which may be NULL, for the program that the game replaces itself with.
 * It has the options, the preload and a time zone again, and the descriptor of rp_restart_begin()
 * unless that is -1. The caller frees the array alone. NULL where memory ran out. */
char **environment_for_restart(char *const *variables, int restart_descriptor);

/* The variables for a helper, which has to see the game's files even where it is given variables of
 * its own: those, or a copy in `room`, which has the size in bytes that the first function gives.
 */
size_t environment_room_for_helper(char *const *variables);
char *const *environment_for_helper(char *const *variables, char **room);

#endif
