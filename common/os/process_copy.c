/* Each other thread is sent a signal, whose handler saves its registers and waits. In a copy, a new
 * thread takes over its stack and its thread-local variables, and returns from that handler. */
#include "common/os/process_copy.h"

#include "common/list.h"
#include "common/os/file.h"
#include "common/os/owner.h"
#include "common/os/thread_id.h"
#include "common/os/time.h"
#include "common/text.h"
#include "common/units.h"

#include <errno.h>
#include <gnu/lib-names.h>
#include <linux/futex.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

/* libc keeps this signal for setuid(), and lets no thread block it. */
#define FREEZE_SIGNAL (__SIGRTMIN + 1)

#define THREAD_FLAGS                                                                               \
    (CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND | CLONE_THREAD | CLONE_SYSVSEM |            \
     CLONE_SETTLS | CLONE_PARENT_SETTID | CLONE_CHILD_CLEARTID)

enum { NAME_SIZE = 16, START_STACK_SIZE = 8192, LOOKS = 40, LOOK_PERIOD_US = 500, DECIMAL = 10 };

typedef struct frozen_thread {
    pid_t id;
    char name[NAME_SIZE];
    void *variables;
    _Atomic pid_t *id_place;
    ucontext_t registers;
    _Alignas(max_align_t) char start_stack[START_STACK_SIZE];
} frozen_thread;

/* As the kernel has it. libc's sigaction() refuses its own signals. */
typedef struct kernel_action {
    void (*handler)(int);
    unsigned long flags;
    void (*restorer)(void);
    uint64_t mask;
} kernel_action;

/* A signal handler takes no argument of ours, which forces global state. */
static struct {
    LIST(frozen_thread) threads;
    _Atomic uint32_t stopped_count, thaw_count;
    sigset_t blocked_before;

    /* The preload's would take the lock of the turns, which a stopped thread may hold. */
    __typeof__(syscall) *system_call;
} frozen;

static void wait_while(_Atomic uint32_t *word, uint32_t value)
{
    while (*word == value)
        frozen.system_call(SYS_futex, word, FUTEX_WAIT_PRIVATE, value, NULL);
}

static void count_up(_Atomic uint32_t *word)
{
    ++*word;
    frozen.system_call(SYS_futex, word, FUTEX_WAKE_PRIVATE, INT32_MAX);
}

static void wait_until_all_have_stopped(void)
{
    for (uint32_t count; (count = frozen.stopped_count) < frozen.threads.count;)
        wait_while(&frozen.stopped_count, count);
    frozen.stopped_count = 0;
}

/* Its return restores the rest: the signal mask, the signal stack and the floating-point state. */
static void stop_thread(int number)
{
    (void)number;
    const int kept_errno = errno;
    const uint32_t thaw_count = frozen.thaw_count;
    frozen_thread *volatile self = frozen.threads.items;
    while (self->id != frozen.system_call(SYS_gettid))
        self++;
    prctl(PR_GET_NAME, self->name);
    self->variables = __builtin_thread_pointer();
    self->id_place = os_thread_id_place(pthread_self());
    getcontext(&self->registers);
    count_up(&frozen.stopped_count);
    wait_while(&frozen.thaw_count, thaw_count);
    errno = kept_errno;
}

__attribute__((no_sanitize("address"))) static int restore_thread(void *thread)
{
    const frozen_thread *self = thread;
    frozen.system_call(SYS_prctl, PR_SET_NAME, self->name);
    return setcontext(&self->registers);
}

/* A thread in another call may be waiting for something that a copy would have to share. */
static bool is_asleep(const char *folder)
{
    char path[PATH_SIZE];
    buffer text = {0};
    rp_error error;
    const long call = path_join(path, folder, "syscall") && os_read_file(path, KIB, &text, &error)
                          ? strtol(buffer_text(&text), NULL, DECIMAL)
                          : -1;
    buffer_clear(&text);
    return call == SYS_futex || call == SYS_nanosleep || call == SYS_clock_nanosleep;
}

static bool list_sleeping_threads(rp_error *error)
{
    string_list folders = {0};
    bool are_asleep = os_list_folder("/proc/self/task", &folders, error) &&
                      (LIST_RESERVE(&frozen.threads, folders.count - 1) || error_no_memory(error));
    frozen.threads.count = 0;
    for (size_t i = 0; are_asleep && i < folders.count; i++) {
        const pid_t id = (pid_t)strtol(path_name(folders.items[i]), NULL, DECIMAL);
        if (id == frozen.system_call(SYS_gettid))
            continue;
        frozen.threads.items[frozen.threads.count++].id = id;
        are_asleep = is_asleep(folders.items[i]) ||
                     error_set(error, RP_FAILED, "one of its threads is at work, or blocked");
    }
    string_list_clear(&folders);
    return are_asleep;
}

/* One that has just handed its turn on may still be on its way to sleep. */
static bool wait_for_threads_to_sleep(rp_error *error)
{
    for (int look = 0; look < LOOKS; look++) {
        if (list_sleeping_threads(error))
            return true;
        os_sleep_until_us(os_now_us() + LOOK_PERIOD_US);
    }
    return false;
}

/* libc has installed its handler with the first thread, and so has left all that ours needs. */
static bool stop_threads(void)
{
    kernel_action own;
    frozen.system_call(SYS_rt_sigaction, FREEZE_SIGNAL, NULL, &own, sizeof own.mask);
    if (!(own.flags & SA_SIGINFO))
        return false;
    const kernel_action ours = {stop_thread, own.flags & ~(unsigned long)SA_ONSTACK, own.restorer,
                                UINT64_MAX};
    frozen.system_call(SYS_rt_sigaction, FREEZE_SIGNAL, &ours, NULL, sizeof own.mask);
    const long process = frozen.system_call(SYS_getpid);
    bool has_all = true;
    for (size_t i = 0; i < frozen.threads.count; i++) {
        if (frozen.system_call(SYS_tgkill, process, frozen.threads.items[i].id, FREEZE_SIGNAL)) {
            has_all = false;
            count_up(&frozen.stopped_count);
        }
    }
    wait_until_all_have_stopped();
    frozen.system_call(SYS_rt_sigaction, FREEZE_SIGNAL, &own, NULL, sizeof own.mask);
    return has_all;
}

static bool has_timer(void)
{
    struct itimerval timer = {0};
    buffer listed = {0};
    rp_error error;
    getitimer(ITIMER_REAL, &timer);
    os_read_file("/proc/self/timers", MIB, &listed, &error);
    const bool has_listed = listed.size > 0;
    buffer_clear(&listed);
    return timerisset(&timer.it_value) || has_listed;
}

static bool can_be_copied(rp_error *error)
{
    if (!frozen.system_call) {
        void *libc = dlopen(LIBC_SO, RTLD_LAZY | RTLD_NOLOAD);
        void *symbol = libc ? dlsym(libc, "syscall") : NULL;
        memcpy(&frozen.system_call, &symbol, sizeof symbol);
    }
    if (!frozen.system_call || !os_thread_id_place(pthread_self()))
        return error_set(error, RP_FAILED, "that needs the GNU C library 2.34 or later");
    if (waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0)
        return error_set(error, RP_FAILED, "it has started another process");
    return !has_timer() || error_set(error, RP_FAILED, "it has set a timer on the real clock");
}

bool os_freeze(rp_error *error)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &frozen.blocked_before);
    const bool is_frozen = can_be_copied(error) && wait_for_threads_to_sleep(error) &&
                           (frozen.threads.count == 0 || stop_threads() ||
                            error_set(error, RP_FAILED, "one of its threads cannot be stopped"));
    if (!is_frozen)
        os_thaw();
    return is_frozen;
}

static process_id copy(unsigned long flags)
{
    return (process_id)frozen.system_call(SYS_clone, flags, NULL, NULL, NULL, NULL);
}

/* The process in between sends no signal as it ends, since that would be the game's to handle. */
static process_id copy_as_orphan(void)
{
    const process_id middle = copy(0);
    if (middle == 0 && copy(SIGCHLD) != 0)
        frozen.system_call(SYS_exit_group, EXIT_SUCCESS);
    if (middle > 0)
        waitpid(middle, NULL, (int)__WALL);
    return middle;
}

process_id os_copy_frozen(process_id parent)
{
    const process_id id =
        frozen.system_call(SYS_getppid) == parent ? copy(CLONE_PARENT | SIGCHLD) : copy_as_orphan();
    if (id == 0)
        frozen.system_call(SYS_setpgid, 0, 0);
    return id;
}

bool os_restore_threads(void)
{
    _Atomic pid_t *own_id = os_thread_id_place(pthread_self());
    *own_id = (pid_t)frozen.system_call(SYS_set_tid_address, own_id);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    os_become_owner();
    for (size_t i = 0; i < frozen.threads.count; i++) {
        frozen_thread *thread = &frozen.threads.items[i];
        if (clone(restore_thread, thread->start_stack + START_STACK_SIZE, THREAD_FLAGS, thread,
                  thread->id_place, thread->variables, thread->id_place) < 0)
            return false;
    }
    wait_until_all_have_stopped();
    return true;
}

void os_thaw(void)
{
    if (frozen.system_call)
        count_up(&frozen.thaw_count);
    pthread_sigmask(SIG_SETMASK, &frozen.blocked_before, NULL);
}
