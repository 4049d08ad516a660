/* Maps the descriptor that the environment names. */
#include "backends/preload/progress.h"

#include "backends/preload/handover.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>

enum { DECIMAL = 10 };

/* A launcher may have closed the descriptor, and used its number for a file. */
link_progress *progress_map(void)
{
    const char *number = getenv(PROGRESS_OPTION);
    const int descriptor = number ? (int)strtol(number, NULL, DECIMAL) : -1;
    struct stat status;
    if (!number || fstat(descriptor, &status) != 0 || status.st_size != sizeof(link_progress))
        return NULL;
    link_progress *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    return shared == MAP_FAILED ? NULL : shared;
}
