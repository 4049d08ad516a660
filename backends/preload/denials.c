/* Adds to the warnings in the memory that is shared with `reprise`, which prints them. */
#include "backends/preload/denials.h"

#include "backends/machine/machine.h"
#include "backends/preload/handover.h"
#include "backends/preload/progress.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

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

void denials_watch(void)
{
    shared = getenv(CONFINED_OPTION) ? progress_map() : NULL;
    if (shared)
        current_machine.warn_of_denial = warn_of_denial;
}
