/* Some games ask the user database for the home folder. It names the scratch home too. */
#include "backends/machine/caller.h"
#include "backends/preload/dispatch.h"
#include "backends/preload/handover.h"

#include <pwd.h>

static struct passwd *rehouse(struct passwd *user)
{
    static char home[PATH_MAX];
    if (user && process_is_pinned() && process_scratch_path(home, SCRATCH_HOME))
        user->pw_dir = home;
    return user;
}

REPLACE(struct passwd *, getpwuid, (uid_t id))
{
    return rehouse(REAL(getpwuid)(id));
}

REPLACE(struct passwd *, getpwnam, (const char *name))
{
    return rehouse(REAL(getpwnam)(name));
}

REPLACE(int, getpwuid_r,
        (uid_t id, struct passwd *user, char *text, size_t size, struct passwd **found))
{
    const int result = REAL(getpwuid_r)(id, user, text, size, found);
    rehouse(*found);
    return result;
}
