/* Tells by its name what a known-good build stands in for. */
#include "runner/suite/good_build.h"

#include "common/os/executable.h"
#include "common/text.h"

#include <stdlib.h>

static bool is_library(const char *path)
{
    return text_ends_with(path, ".so") || strstr(path_name(path), ".so.");
}

bool good_build_prepare(good_build *self, const char *path, char *const *program, rp_error *error)
{
    self->path = path;
    if ((strchr(path, '/') || is_library(path)) && !os_exists(path))
        return error_set(error, RP_BAD_USAGE, "--against %s: there is no such file", path);
    char found[PATH_SIZE];
    if (!is_library(path) && !os_find_program(found, path))
        return error_set(error, RP_BAD_USAGE, "--against %s: there is no such program in PATH",
                         path);
    bool added = LIST_ADD(&self->program, (char *)path);
    for (size_t i = 1; added && program && program[i]; i++)
        added = LIST_ADD(&self->program, program[i]);
    return (added && LIST_ADD(&self->program, NULL)) || error_no_memory(error);
}

void good_build_clear(good_build *self)
{
    free(self->program.items);
}

void good_build_apply(const good_build *self, job *work, bool uses_core)
{
    if (work->program || !is_library(self->path))
        work->program = self->program.items;
    else if (work->options.plugin && !uses_core)
        work->options.plugin = self->path;
    else
        work->options.core = self->path;
}
