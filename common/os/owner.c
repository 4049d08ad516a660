/* Remembers a process's id. */
#include "common/os/owner.h"

#include <unistd.h>

static pid_t owner;

void os_become_owner(void)
{
    owner = getpid();
}

bool os_is_owner(void)
{
    return getpid() == owner;
}
