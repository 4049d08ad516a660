/* Holds the machine's state. */
#include "backends/machine/machine.h"

#include <stdlib.h>
#include <string.h>

machine_state current_machine;
PER_THREAD int library_depth;

char *machine_find_program(char path[PATH_MAX])
{
    if (realpath("/proc/self/exe", path))
        return strrchr(path, '/') + 1;
    *path = '\0';
    return path;
}

const char *machine_find_program_folder(void)
{
    static char folder[PATH_MAX];
    *machine_find_program(folder) = '\0';
    return folder;
}
