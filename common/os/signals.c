/* The signal handlers. They take no argument of ours, which forces global state. */
#include "common/os/signals.h"

#include "common/list.h"
#include "common/units.h"

#include <dlfcn.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { HANG_AFTER_MS = 2000, RETRY_AFTER_MS = 5, MAX_RETRIES = 200 };

typedef void handler_function(int number, siginfo_t *info, void *machine);
static handler_function on_crash, on_interrupt, on_resume, call_own_handler;

static const struct {
    int number;
    const char *name;
    handler_function *handler;
} signals[] = {
    {SIGSEGV, "SIGSEGV", on_crash},
    {SIGBUS, "SIGBUS", on_crash},
    {SIGFPE, "SIGFPE", on_crash},
    {SIGILL, "SIGILL", on_crash},
    {SIGABRT, "SIGABRT", on_crash},
    {SIGTRAP, "SIGTRAP", on_crash},
    {SIGINT, "SIGINT", on_interrupt},
    {SIGTERM, "SIGTERM", on_interrupt},
    {SIGHUP, "SIGHUP", on_interrupt},
    {SIGCONT, "SIGCONT", on_resume},
    {SIGXFSZ, "SIGXFSZ", call_own_handler},
    {SIGKILL, "SIGKILL", NULL},
    {SIGPIPE, "SIGPIPE", NULL},
    {SIGQUIT, "SIGQUIT", NULL},
};

static struct {
    signal_watch watch;
    bool active;
    pid_t owner;
    struct sigaction earlier[NSIG];
    bool replaced[NSIG];
    int pending_signal; /* which the timer is running for */
    int pending_fault;
    int retries;
    char stack[256 * KIB];
} process;

static void install(int number, handler_function *handler)
{
    struct sigaction action = {.sa_sigaction = handler,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, process.replaced[number] ? NULL : &process.earlier[number]);
    process.replaced[number] = true;
}

static bool has_own_handler(int number)
{
    return process.earlier[number].sa_handler != SIG_DFL &&
           process.earlier[number].sa_handler != SIG_IGN;
}

static void call_own_handler(int number, siginfo_t *info, void *machine)
{
    if (!has_own_handler(number))
        return;
    if (process.earlier[number].sa_flags & SA_SIGINFO)
        process.earlier[number].sa_sigaction(number, info, machine);
    else
        process.earlier[number].sa_handler(number);
}

static void set_timer(int duration_ms)
{
    const struct itimerval timer = {
        .it_value = {.tv_sec = duration_ms / 1000, .tv_usec = (long)(duration_ms % 1000) * 1000}};
    setitimer(ITIMER_REAL, &timer, NULL);
}

/* The signal arrives once the handler has returned. */
static void die_of(int number)
{
    if (process.watch.fault_status)
        _exit(process.watch.fault_status);
    signal(number, SIG_DFL);
    raise(number);
}

static void on_timer(int number, siginfo_t *info, void *machine)
{
    (void)number;
    (void)info;
    (void)machine;
    if (!process.watch.fault(process.watch.context, process.pending_fault) &&
        process.retries++ < MAX_RETRIES)
        set_timer(RETRY_AFTER_MS);
    else
        die_of(process.pending_signal);
}

static void fault_later(int number, int fault, int delay_ms)
{
    process.pending_signal = number;
    process.pending_fault = fault;
    install(SIGALRM, on_timer);
    set_timer(delay_ms);
}

/* The run is not a forked child's, so that gets the signal again, as it would have without us. */
static bool forward_in_child(int number)
{
    if (getpid() == process.owner)
        return false;
    sigaction(number, &process.earlier[number], NULL);
    raise(number);
    return true;
}

static void on_crash(int number, siginfo_t *info, void *machine)
{
    if (forward_in_child(number))
        return;
    const bool from_outside = info->si_code <= 0 && info->si_pid != getpid();
    if (!process.watch.fault(process.watch.context, number) && from_outside) {
        fault_later(number, number, RETRY_AFTER_MS);
        return;
    }
    if (!has_own_handler(number)) {
        die_of(number);
        return;
    }
    /* With the earlier action back, the program's handler can die in whatever way it likes. */
    sigaction(number, &process.earlier[number], NULL);
    call_own_handler(number, info, machine);
}

static void on_interrupt(int number, siginfo_t *info, void *machine)
{
    if (forward_in_child(number))
        return;

    /* Tools such as timeout send a signal twice; only a terminal's second one counts. */
    const bool from_terminal = number == SIGINT && info->si_code > 0;
    if (!*process.watch.interrupted)
        fault_later(number, FAULT_HANG, HANG_AFTER_MS);
    else if (from_terminal)
        fault_later(number, FAULT_HANG, RETRY_AFTER_MS);
    *process.watch.interrupted = true;
    call_own_handler(number, info, machine);
}

static void on_resume(int number, siginfo_t *info, void *machine)
{
    *process.watch.resumed = true;
    call_own_handler(number, info, machine);
}

static void on_sanitizer_report(void)
{
    if (process.active && getpid() == process.owner)
        process.watch.fault(process.watch.context, FAULT_SANITIZER);
}

static void watch_sanitizer(void *library)
{
    void (*set_callback)(void (*callback)(void));
    void *symbol = dlsym(library, "__sanitizer_set_death_callback");
    memcpy(&set_callback, &symbol, sizeof set_callback);
    if (set_callback)
        set_callback(on_sanitizer_report);
}

/* With gcc, UBSan has a runtime of its own beside the first. */
static void watch_sanitizers(void)
{
    watch_sanitizer(RTLD_DEFAULT);
    void *second = dlopen("libubsan.so.1", RTLD_LAZY | RTLD_NOLOAD);
    if (second)
        watch_sanitizer(second);
}

void os_watch_signals(const signal_watch *watch)
{
    process.watch = *watch;
    process.active = true;
    process.owner = getpid();
    process.retries = 0;
    if (watch->hears_sanitizers)
        watch_sanitizers();

    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && (present.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = process.stack, .ss_size = sizeof process.stack}, NULL);

    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        if (signals[i].handler)
            install(signals[i].number, signals[i].handler);
    }
    if (process.earlier[SIGHUP].sa_handler == SIG_IGN) /* as under nohup */
        signal(SIGHUP, SIG_IGN);
}

void os_unwatch_signals(void)
{
    if (!process.active)
        return;
    if (process.replaced[SIGALRM])
        set_timer(0);
    for (int number = 1; number < NSIG; number++) {
        if (process.replaced[number])
            sigaction(number, &process.earlier[number], NULL);
        process.replaced[number] = false;
    }
    process.active = false;
}

const char *os_signal_name(int signal_number)
{
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        if (signals[i].number == signal_number)
            return signals[i].name;
    }
    return "an unusual signal";
}
