/* Maps the table of files, and translates paths into the scratch folder and out of it. */
#include "backends/machine/files/scratch.h"

#include "backends/machine/machine.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

scratch_view scratch;

/* Whoever started this process may have closed it. */
static void open_alias(void)
{
    if (fcntl(SCRATCH_DESCRIPTOR, F_GETFD) >= 0)
        return;
    const int opened = open(scratch.folder, O_PATH | O_DIRECTORY);
    if (opened >= 0 && dup2(opened, SCRATCH_DESCRIPTOR) != opened)
        close(opened);
}

void scratch_enter(const char *folder_of_game)
{
    const char *folder = folder_of_game ? folder_of_game : getenv(SCRATCH_VARIABLE);
    if (scratch.table || !folder || !realpath(folder, scratch.folder) ||
        snprintf(scratch.outside, PATH_MAX, "%s/" SCRATCH_OUTSIDE, scratch.folder) >= PATH_MAX)
        return;
    file_table *table = table_map(scratch.folder, false);
    if (!table)
        return;
    open_alias();
    if (folder_of_game) {
        table->has_game = true;
        setenv(SCRATCH_VARIABLE, scratch.folder, true);
    }
    scratch.table = table;
}

void scratch_move(const char *folder)
{
    if (!scratch.table)
        return;
    snprintf(scratch.folder, PATH_MAX, "%s", folder);
    snprintf(scratch.outside, PATH_MAX, "%s/" SCRATCH_OUTSIDE, folder);
    if (getenv(SCRATCH_VARIABLE))
        setenv(SCRATCH_VARIABLE, folder, true);
}

void scratch_leave(void)
{
    if (scratch.table)
        scratch.table->has_game = false;
    scratch.table = NULL;
    unsetenv(SCRATCH_VARIABLE);
}

bool scratch_is_in_use(void)
{
    return scratch.table && library_depth == 0;
}

bool scratch_divert(char out[PATH_MAX], const char *path)
{
    return snprintf(out, PATH_MAX, "%s%s", scratch.outside, path) < PATH_MAX;
}

void scratch_disguise(char path[PATH_MAX])
{
    char known[PATH_MAX];
    const char *diverted = path_below(path, scratch.outside);
    const char *inside = path_below(path, scratch.folder);
    if (diverted)
        memmove(path, *diverted ? diverted : "/", strlen(*diverted ? diverted : "/") + 1);
    else if (inside && snprintf(known, sizeof known, SCRATCH_ALIAS "%s", inside) < PATH_MAX)
        memcpy(path, known, strlen(known) + 1);
}
