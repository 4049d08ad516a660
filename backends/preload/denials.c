/* Adds to the warnings in the memory that is shared with `reprise`, which prints them. */
#include "backends/preload/denials.h"

#include "backends/machine/machine.h"
#include "backends/preload/handover.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>

enum { DECIMAL = 10 };

static link_progress *shared;

static void warn_of_denial(const char *path)
{
    char message[WARNING_SIZE] = "the replay may open no TCP connection, since the recording "
                                 "carries files";
    char folder[PATH_MAX] = "";
    if (path && *path != '/' && !getcwd(folder, sizeof folder))
        folder[0] = '\0';
    if (path)
        snprintf(message, sizeof message,
                 "the replay may not write %.160s%s%.160s, since the recording carries files; "
                 "--allow-write DIR lets it write in a folder",
                 folder, *folder ? "/" : "", path);
    warnings_add(&shared->untold_warnings, message);
}

/* A launcher may have closed the descriptor, and used its number for a file. */
void denials_watch(void)
{
    const char *number = getenv(CONFINED_OPTION) ? getenv(PROGRESS_OPTION) : NULL;
    const int descriptor = number ? (int)strtol(number, NULL, DECIMAL) : -1;
    struct stat status;
    if (!number || fstat(descriptor, &status) != 0 || status.st_size != sizeof *shared)
        return;
    shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    if (shared != MAP_FAILED)
        current_machine.warn_of_denial = warn_of_denial;
}
