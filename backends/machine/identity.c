/* Answers what a game asks of its user and its host. */
#include "backends/machine/identity.h"

#include "backends/machine/caller.h"
#include "backends/machine/libc.h"
#include "backends/machine/threads/thread.h"
#include "common/list.h"
#include "common/units.h"

#include <errno.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>
#include <unistd.h>

/* An X server has to be told the real name of the host, so others' calls get the real answers. */
static bool sees_identity(const void *caller)
{
    return current_machine.has_identity && caller_is_game(caller);
}

/* ---- The user, whose entry names the scratch home too ---- */

static bool is_asked_by_game(void)
{
    return current_machine.is_pinned && current_machine.has_identity && library_depth == 0;
}

/* Also where the user database has no entry, as in a container. */
static struct passwd *describe_player(struct passwd *out)
{
    static char name[] = USER_NAME, password[] = "x", shell[] = "/bin/sh";
    *out = (struct passwd){name, password, getuid(), getgid(), name, current_machine.home, shell};
    return out;
}

static struct passwd *with_scratch_home(struct passwd *user)
{
    if (user && current_machine.is_pinned)
        user->pw_dir = current_machine.home;
    return user;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): a parameter takes none */

#define REPLACE_LOOK_UP(function, parameter, is_player)                                            \
    REPLACE(struct passwd *, function, (parameter key))                                            \
    {                                                                                              \
        static struct passwd player;                                                               \
        return is_asked_by_game() && is_player ? describe_player(&player)                          \
                                               : with_scratch_home(REAL(function)(key));           \
    }                                                                                              \
                                                                                                   \
    REPLACE(int, function##_r,                                                                     \
            (parameter key, struct passwd * user, char *text, size_t size, struct passwd **found)) \
    {                                                                                              \
        if (is_asked_by_game() && is_player) {                                                     \
            *found = describe_player(user);                                                        \
            return 0;                                                                              \
        }                                                                                          \
        const int result = REAL(function##_r)(key, user, text, size, found);                       \
        with_scratch_home(*found);                                                                 \
        return result;                                                                             \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

REPLACE_LOOK_UP(getpwuid, uid_t, key == getuid())
REPLACE_LOOK_UP(getpwnam, const char *, strcmp(key, USER_NAME) == 0)

REPLACE(char *, getlogin, (void))
{
    static char name[] = USER_NAME;
    return is_asked_by_game() ? name : REAL(getlogin)();
}

REPLACE(int, getlogin_r, (char *out, size_t size))
{
    if (!is_asked_by_game())
        return REAL(getlogin_r)(out, size);
    return (size_t)snprintf(out, size, USER_NAME) < size ? 0 : ERANGE;
}

/* ---- The host ---- */

REPLACE(int, gethostname, (char *out, size_t size))
{
    if (!sees_identity(CALLER))
        return REAL(gethostname)(out, size);
    if ((size_t)snprintf(out, size, HOST_NAME) < size)
        return 0;
    errno = ENAMETOOLONG;
    return -1;
}

REPLACE(int, uname, (struct utsname * out))
{
    const int result = REAL(uname)(out);
    if (result == 0 && sees_identity(CALLER)) {
        strncpy(out->nodename, HOST_NAME, sizeof out->nodename);
        strncpy(out->release, "6.1.0", sizeof out->release);
        strncpy(out->version, "#1 SMP", sizeof out->version);
    }
    return result;
}

REPLACE(int, sysinfo, (struct sysinfo * out))
{
    if (!sees_identity(CALLER))
        return REAL(sysinfo)(out);
    *out = (struct sysinfo){.uptime = UPTIME_SECONDS + (long)(threads_now_us() / US_PER_SECOND),
                            .totalram = MEMORY_SIZE,
                            .freeram = MEMORY_SIZE / 2,
                            .procs = 1,
                            .mem_unit = 1};
    return 0;
}

REPLACE_WHOLLY(long, get_phys_pages, (void))
{
    return sysconf(_SC_PHYS_PAGES);
}

REPLACE_WHOLLY(long, get_avphys_pages, (void))
{
    return sysconf(_SC_AVPHYS_PAGES);
}

static void describe_memory(int out)
{
    const uint64_t total = MEMORY_SIZE / KIB;
    dprintf(out,
            "MemTotal: %14" PRIu64 " kB\nMemFree: %15" PRIu64 " kB\nMemAvailable: %10" PRIu64
            " kB\nSwapTotal: %13d kB\nSwapFree: %14d kB\n",
            total, total / 2, total / 2, 0, 0);
}

static void describe_cores(int out)
{
    for (int core = 0; core < CORE_COUNT; core++)
        dprintf(out,
                "processor\t: %d\nmodel name\t: Virtual processor\ncpu MHz\t\t: 3000.000\n"
                "physical id\t: 0\ncore id\t\t: %d\ncpu cores\t: %d\n\n",
                core, core, CORE_COUNT);
}

static void describe_core_range(int out)
{
    dprintf(out, "0-%d\n", CORE_COUNT - 1);
}

static void describe_host(int out)
{
    dprintf(out, HOST_NAME "\n");
}

int identity_open_description(const void *caller, const char *path)
{
    static const struct {
        const char *path;
        void (*describe)(int out);
        bool needs_turns;
    } files[] = {{"/proc/meminfo", describe_memory, false},
                 {"/proc/cpuinfo", describe_cores, true},
                 {"/sys/devices/system/cpu/online", describe_core_range, true},
                 {"/etc/hostname", describe_host, false},
                 {"/proc/sys/kernel/hostname", describe_host, false}};
    for (size_t i = 0; current_machine.has_identity && path && i < COUNT_OF(files); i++) {
        if (strcmp(path, files[i].path) != 0 || (files[i].needs_turns && !current_thread) ||
            !caller_is_game(caller))
            continue;
        const int descriptor = memfd_create("description", MFD_CLOEXEC);
        files[i].describe(descriptor);
        lseek(descriptor, 0, SEEK_SET);
        return descriptor;
    }
    return -1;
}
