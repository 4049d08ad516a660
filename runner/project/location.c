/* Searches upwards for a project's file, and looks at who owns it. */
#include "runner/project/location.h"

#include "common/bytes.h"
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

bool project_check_owner(const char *folder, const char *file, rp_error *error)
{
    if (is_trusted(folder, file))
        return true;
    buffer quoted = {0};
    put_shell_word(&quoted, folder);
    error_set(error, RP_BAD_USAGE,
              "%s is not read, since another user owns it and it chooses code to run; to "
              "trust it, set " TRUST_VARIABLE " to%s",
              file, buffer_text(&quoted));
    buffer_clear(&quoted);
    return false;
}

bool project_locate(char folder[PATH_SIZE], char file[PATH_SIZE])
{
    if (!getcwd(folder, PATH_SIZE))
        return false;
    while (!path_join(file, folder, PROJECT_FILE) || !os_is_file(file)) {
        char *slash = strrchr(folder, '/');
        if (!slash || !slash[1])
            return false;
        slash[slash == folder] = '\0';
    }
    return true;
}
