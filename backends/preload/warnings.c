/* Adds to the warnings in the memory that is shared with `reprise`, which prints them. */
#include "backends/preload/warnings.h"

#include "backends/machine/machine.h"
#include "backends/preload/handover.h"
#include "backends/preload/progress.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static link_progress *shared;

RP_PRINTF(1) static void warn(const char *format, ...)
{
    const int earlier_error = errno;
    char message[WARNING_SIZE];
    va_list rest;
    va_start(rest, format);
    vsnprintf(message, sizeof message, format, rest);
    va_end(rest);
    if (shared)
        warnings_add(&shared->untold_warnings, message);
    errno = earlier_error;
}

static void warn_of_denial(const char *path)
{
    char folder[PATH_MAX] = "";
    if (path && *path != '/' && !getcwd(folder, sizeof folder))
        folder[0] = '\0';
    if (path)
        warn("the replay may not write %.160s%s%.160s, since the recording carries files; "
             "--allow-write DIR lets it write in a folder",
             folder, *folder ? "/" : "", path);
    else
        warn("the replay may open no TCP connection, since the recording carries files");
}

void warnings_connect(void)
{
    shared = progress_map();
    current_machine.warn = warn;
    if (getenv(CONFINED_OPTION))
        current_machine.warn_of_denial = warn_of_denial;
}
