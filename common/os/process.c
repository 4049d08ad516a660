/* Calls the operating system for processes. */
#include "common/os/process.h"

#include "common/list.h"
#include "common/os/path.h"
#include "common/text.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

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

process_id os_fork(int (*function)(void *user), void *user, rp_error *error)
{
    const pid_t parent = getpid();
    fflush(NULL);
    const pid_t child = fork();
    if (child < 0)
        error_from_errno(error, "a child process", "start");
    if (child != 0)
        return child;

    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(EXIT_FAILURE);
    handle_interruptions(SIG_DFL);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    exit(function(user));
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

void os_signal(process_id child, int signal_number)
{
    kill(child, signal_number);
}

bool os_pipe(int ends[2], rp_error *error)
{
    return pipe2(ends, O_CLOEXEC) == 0 || error_from_errno(error, "a pipe", "open");
}

bool os_wait_readable(int descriptor, uint32_t duration_ms)
{
    struct pollfd watched = {.fd = descriptor, .events = POLLIN};
    return poll(&watched, 1, (int)duration_ms) > 0;
}

int os_shared_memory(size_t size, rp_error *error)
{
    const int descriptor = memfd_create("reprise", MFD_CLOEXEC);
    if (descriptor >= 0 && ftruncate(descriptor, (off_t)size) == 0)
        return descriptor;
    error_from_errno(error, "shared memory", "create");
    if (descriptor >= 0)
        close(descriptor);
    return -1;
}

void *os_map(int descriptor, size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

void os_unmap(void *memory, size_t size)
{
    if (memory)
        munmap(memory, size);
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
