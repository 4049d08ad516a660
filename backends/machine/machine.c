/* Holds the machine's state. */
#include "backends/machine/machine.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

machine_state current_machine;
PER_THREAD int library_depth;

const char *machine_find_program_folder(void)
{
    static char folder[PATH_MAX];
    char *slash = realpath("/proc/self/exe", folder) ? strrchr(folder, '/') : NULL;
    if (slash)
        slash[1] = '\0';
    return folder;
}
