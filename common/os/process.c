/* Calls the operating system for processes. */
#include "common/os/process.h"

#include "common/list.h"
#include "common/os/handlers.h"
#include "common/os/path.h"
#include "common/text.h"
#include "common/units.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { STATUS_SIZE = 64 };

static const int interruptions[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t interruption;

static void note_interruption(int number)
{
    interruption = number;
}

static void handle_interruptions(void (*handler)(int))
{
    for (size_t i = 0; i < COUNT_OF(interruptions); i++) {
        if (signal(interruptions[i], handler) == SIG_IGN && interruptions[i] == SIGHUP)
            signal(SIGHUP, SIG_IGN); /* as under nohup */
    }
}

void os_defer_interruptions(void)
{
    interruption = 0;
    handle_interruptions(note_interruption);
}

int os_interruption(void)
{
    return interruption;
}

void os_end_interruptions(void)
{
    handle_interruptions(SIG_DFL);
    if (interruption) {
        fflush(NULL);
        raise(interruption);
    }
}

void os_ignore_size_limit(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

void os_ignore_broken_pipes(void)
{
    signal(SIGPIPE, SIG_IGN);
}

/* Reading the terminal from outside its foreground would stop the process. */
static void leave_terminal(void)
{
    setpgid(0, 0);
    const int nothing = isatty(STDIN_FILENO) ? open("/dev/null", O_RDONLY | O_CLOEXEC) : -1;
    if (nothing >= 0)
        dup2(nothing, STDIN_FILENO);
}

process_id os_fork(const child_plan *plan, rp_error *error)
{
    const pid_t parent = getpid();
    signal(SIGCHLD, SIG_DFL); /* ignored, it would discard how the child ended */
    fflush(NULL);
    const pid_t child = fork();
    if (child < 0)
        error_from_errno(error, "a child process", "start", errno);
    if (child > 0 && plan->own_group)
        setpgid(child, child); /* on both sides, so that neither has to wait for the other */
    if (child != 0)
        return child;

    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(EXIT_FAILURE);
    handle_interruptions(SIG_DFL);
    if (plan->own_group)
        leave_terminal();
    dup2(plan->output, STDOUT_FILENO);
    dup2(plan->output, STDERR_FILENO);
    exit(plan->function(plan->user));
}

void os_exec(char *const *arguments, rp_error *error)
{
    execvp(arguments[0], arguments);
    error_from_errno(error, arguments[0], "run", errno);
    error->status = RP_BAD_USAGE;
}

bool os_fix_addresses(rp_error *error)
{
    return personality(ADDR_NO_RANDOMIZE) >= 0 ||
           error_from_errno(error, "address randomization", "turn off", errno);
}

bool os_can_fix_addresses(void)
{
    const int before = personality(ADDR_NO_RANDOMIZE);
    return before >= 0 && personality((unsigned long)before) >= 0;
}

bool os_has_locale(const char *name)
{
    locale_t found = newlocale(LC_ALL_MASK, name, NULL);
    if (found)
        freelocale(found);
    return found != NULL;
}

bool os_set_variable(const char *name, const char *value)
{
    return (value ? setenv(name, value, 1) : unsetenv(name)) == 0;
}

bool os_enter_folder(const char *folder, rp_error *error)
{
    if (chdir(folder) != 0)
        return error_from_errno(error, folder, "enter the folder", errno);
    return os_set_variable("PWD", folder) || error_no_memory(error);
}

bool os_has_ended(process_id child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) < 0 || info.si_pid != 0;
}

process_end os_wait(process_id child)
{
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    if (WIFSIGNALED(status))
        return (process_end){.signal_number = WTERMSIG(status)};
    return (process_end){.status = WEXITSTATUS(status)};
}

bool os_is_child(process_id id)
{
    return id > 0 && waitid(P_PID, (id_t)id, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
}

void os_adopt_orphans(bool adopts)
{
    prctl(PR_SET_CHILD_SUBREAPER, adopts);
}

void os_wait_for_group(process_id leader)
{
    while (waitpid(-leader, NULL, 0) > 0 || errno == EINTR)
        continue;
}

/* The status starts "ID (NAME) STATE", and only numbers follow. */
static bool is_sleeping(process_id child)
{
    char path[STATUS_SIZE];
    char status[STATUS_SIZE] = "";
    text_format(path, sizeof path, "/proc/%d/stat", child);
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const char *name_end =
        read(descriptor, status, sizeof status - 1) > 0 ? strrchr(status, ')') : NULL;
    close(descriptor);
    return name_end && strncmp(name_end, ") S", strlen(") S")) == 0;
}

bool os_activity(process_id child, process_activity *seen)
{
    clockid_t its_clock;
    struct timespec used;
    if (clock_getcpuclockid(child, &its_clock) != 0 || clock_gettime(its_clock, &used) != 0)
        return false;
    seen->processor_us = (uint64_t)used.tv_sec * US_PER_SECOND + (uint64_t)used.tv_nsec / NS_PER_US;
    seen->sleeping = is_sleeping(child);
    return true;
}

void os_disable_core_dumps(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
}

bool os_signal_group(process_id leader, int signal_number)
{
    return kill(-leader, signal_number) == 0;
}

void os_signal(process_id child, int signal_number)
{
    if (!os_signal_group(child, signal_number))
        kill(child, signal_number);
}

size_t os_core_count(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
}

any_function *os_load_function(const char *path, const char *name, rp_error *error)
{
    /* Without a slash in it, dlopen() would look along the system's library path. */
    char absolute[PATH_SIZE];
    void *library = dlopen(os_absolute_path(absolute, path) ? absolute : path, RTLD_NOW);
    if (!library) {
        error_set(error, RP_BAD_USAGE, "%s: cannot load: %s", path, dlerror());
        return NULL;
    }
    os_intercept_handlers(library);
    void *symbol = dlsym(library, name);
    if (!symbol)
        error_set(error, RP_BAD_USAGE, "%s: the library has no function %s", path, name);
    any_function *function;
    memcpy(&function, &symbol, sizeof function);
    return function;
}

const char *os_platform(char out[PLATFORM_TEXT_SIZE])
{
    struct utsname machine = {0};
    uname(&machine);
    text_format(out, PLATFORM_TEXT_SIZE, "%s %s", machine.sysname, machine.machine);
    return out;
}
