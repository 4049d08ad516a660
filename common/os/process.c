/* Calls the operating system for processes. */
#include "common/os/process.h"

#include "common/list.h"
#include "common/os/handlers.h"
#include "common/os/path.h"
#include "common/text.h"
#include "common/units.h"

#include <assert.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <locale.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { PIPE_CAPACITY = 65536, USUAL_COLUMNS = 80, STATUS_SIZE = 64 };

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

void os_keep_on_exec(int descriptor, bool passed)
{
    fcntl(descriptor, F_SETFD, passed ? 0 : FD_CLOEXEC);
}

bool os_move_descriptor(int descriptor, int number, bool closes_on_exec)
{
    if (descriptor < 0)
        return false;
    const bool is_moved = dup3(descriptor, number, closes_on_exec ? O_CLOEXEC : 0) == number;
    close(descriptor);
    return is_moved;
}

void os_close_others(const int *kept, size_t count)
{
    for (int first = STDERR_FILENO + 1, next = 0; next < INT_MAX; first = next + (next < INT_MAX)) {
        next = INT_MAX;
        for (size_t i = 0; i < count; i++)
            next = kept[i] >= first && kept[i] < next ? kept[i] : next;
        if (next > first)
            close_range((unsigned)first, (unsigned)next - 1, 0);
    }
}

void os_take_input_from(int descriptor)
{
    dup2(descriptor, STDIN_FILENO);
    os_keep_on_exec(STDIN_FILENO, true);
    fcntl(STDIN_FILENO, F_SETFL, 0);
}

bool os_open_folder_as(const char *folder, int descriptor, rp_error *error)
{
    const int opened = open(folder, O_PATH | O_DIRECTORY | O_CLOEXEC);
    const bool is_open = opened >= 0 && dup2(opened, descriptor) >= 0;
    if (!is_open)
        error_set(error, RP_BAD_FILE, "%s: cannot open it as descriptor %d: %s", folder, descriptor,
                  errno == EBADF ? "the limit of open files (ulimit -n) is too low"
                                 : strerror(errno));
    if (opened >= 0)
        close(opened);
    return is_open;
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

uint64_t os_descriptor_limit(void)
{
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    return limit.rlim_cur;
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

size_t os_terminal_columns(int descriptor)
{
    struct winsize size;
    if (ioctl(descriptor, TIOCGWINSZ, &size) < 0)
        return 0;
    return size.ws_col ? size.ws_col : USUAL_COLUMNS;
}

size_t os_core_count(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
}

bool os_pipe(int ends[2], rp_error *error)
{
    return (pipe2(ends, O_CLOEXEC) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0) ||
           error_from_errno(error, "a pipe", "open", errno);
}

bool os_wait_readable(const int *descriptors, size_t count, uint64_t duration_us)
{
    assert(count <= MAX_WATCHED_DESCRIPTORS);
    struct pollfd watched[MAX_WATCHED_DESCRIPTORS];
    for (size_t i = 0; i < count; i++)
        watched[i] = (struct pollfd){.fd = descriptors[i], .events = POLLIN};
    const struct timespec duration = {(time_t)(duration_us / US_PER_SECOND),
                                      (long)(duration_us % US_PER_SECOND * NS_PER_US)};
    return ppoll(watched, count, &duration, NULL) > 0;
}

bool os_drain(int descriptor, buffer *out)
{
    uint8_t bytes[PIPE_CAPACITY];
    const ssize_t size = read(descriptor, bytes, sizeof bytes);
    if (size > 0)
        put_bytes(out, bytes, (size_t)size);
    return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
}

bool os_drain_until_closed(int *descriptor, buffer *out)
{
    const size_t size = out->size;
    if (*descriptor >= 0 && !os_drain(*descriptor, out)) {
        close(*descriptor);
        *descriptor = -1;
    }
    return out->size > size;
}

int os_shared_memory(size_t size, rp_error *error)
{
    const int descriptor = memfd_create("reprise", MFD_CLOEXEC);
    if (descriptor >= 0 && ftruncate(descriptor, (off_t)size) == 0)
        return descriptor;
    error_from_errno(error, "shared memory", "create", errno);
    if (descriptor >= 0)
        close(descriptor);
    return -1;
}

void os_lock(int descriptor)
{
    fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_RDLCK});
}

bool os_find_lock_holder(int descriptor, process_id *holder)
{
    struct flock lock = {.l_type = F_WRLCK};
    const bool found = fcntl(descriptor, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    *holder = found && lock.l_pid > 0 ? lock.l_pid : 0;
    return found;
}

void *os_map(int descriptor, size_t size)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0 ||
        (status.st_size < (off_t)size &&
         (status.st_nlink > 0 || ftruncate(descriptor, (off_t)size) != 0)))
        return NULL;
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

void os_unmap(void *memory, size_t size)
{
    if (memory)
        munmap(memory, size);
}

void os_keep_from_children(void *memory, size_t size)
{
    madvise(memory, size, MADV_DONTFORK);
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
