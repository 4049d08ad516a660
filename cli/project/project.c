/* Finds a project, and decides whether its file may choose the code to run. */
#include "cli/project/project.h"

#include "cli/output.h"
#include "common/text.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define TRUST_VARIABLE "REPRISE_TRUSTED_PROJECT"

/* As in git, root also trusts the user who has run sudo. */
static bool is_own(const struct stat *status)
{
    const char *caller = getenv("SUDO_UID");
    uint64_t id;
    return status->st_uid == geteuid() ||
           (geteuid() == 0 && caller && text_to_u64(caller, &id) && status->st_uid == id);
}

/* Whoever owns a link chooses the file that it leads to. */
static bool is_trusted(const char *folder, const char *file)
{
    const char *trusted = getenv(TRUST_VARIABLE);
    struct stat link, target;
    return (trusted && os_same_file(trusted, folder)) ||
           (lstat(file, &link) == 0 && is_own(&link) && stat(file, &target) == 0 &&
            is_own(&target));
}

static void warn_of_owner(const char *folder, const char *file)
{
    buffer quoted = {0};
    put_shell_word(&quoted, folder);
    print_line(stderr,
               "reprise: %s is not read, since another user owns it and it chooses code to run; to "
               "trust it, set " TRUST_VARIABLE " to%s",
               file, buffer_text(&quoted));
    buffer_clear(&quoted);
}

bool project_find(project *self)
{
    char folder[PATH_SIZE];
    char file[PATH_SIZE];
    if (!getcwd(folder, sizeof folder))
        return false;
    self->is_here = true;
    while (!path_join(file, folder, PROJECT_FILE) || !os_is_file(file)) {
        char *slash = strrchr(folder, '/');
        if (!slash || !slash[1])
            return false;
        slash[slash == folder] = '\0';
        self->is_here = false;
    }
    if (!is_trusted(folder, file)) {
        warn_of_owner(folder, file);
        return false;
    }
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
