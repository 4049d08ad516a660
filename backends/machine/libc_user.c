/* Some games ask the user database for the home folder. It names the scratch home too. */
#include "backends/machine/libc.h"
#include "backends/machine/machine.h"

#include <pwd.h>

static struct passwd *with_scratch_home(struct passwd *user)
{
    if (user && current_machine.is_pinned)
        user->pw_dir = current_machine.home;
    return user;
}

REPLACE(struct passwd *, getpwuid, (uid_t id))
{
    return with_scratch_home(REAL(getpwuid)(id));
}

REPLACE(struct passwd *, getpwnam, (const char *name))
{
    return with_scratch_home(REAL(getpwnam)(name));
}

REPLACE(int, getpwuid_r,
        (uid_t id, struct passwd *user, char *text, size_t size, struct passwd **found))
{
    const int result = REAL(getpwuid_r)(id, user, text, size, found);
    with_scratch_home(*found);
    return result;
}
