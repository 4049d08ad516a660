/* Which process a run belongs to. A child that the game forks inherits the run's handlers, but not
 * the run. */
#ifndef COMMON_OS_OWNER_H
#define COMMON_OS_OWNER_H

#include <stdbool.h>

void os_become_owner(void);

/* Safe in a signal handler. */
bool os_is_owner(void);

#endif
