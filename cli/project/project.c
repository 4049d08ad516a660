/* Finds the project of the working folder, and follows its paths. */
#include "cli/project/project.h"

#include "cli/output.h"
#include "common/text.h"

#include <stdlib.h>

bool project_find(project *self)
{
    char folder[PATH_SIZE];
    char file[PATH_SIZE];
    rp_error error;
    if (!project_locate(folder, file))
        return false;
    if (!project_check_owner(folder, file, &error)) {
        print_error(&error);
        return false;
    }
    self->is_here = os_same_file(folder, ".");
    text_copy(self->folder, sizeof self->folder, folder);
    text_copy(self->file, sizeof self->file, self->is_here ? PROJECT_FILE : file);
    return true;
}

bool project_path(const project *self, char out[PATH_SIZE], const char *path, rp_error *error)
{
    return (self->is_here ? text_copy(out, PATH_SIZE, path) : path_join(out, self->folder, path)) ||
           error_set(error, RP_BAD_USAGE, "the path is too long");
}

void project_clear(project *self)
{
    for (size_t i = 0; i < self->flags.count; i++)
        free(self->flags.items[i].value);
    free(self->flags.items);
    string_list_clear(&self->command);
}
