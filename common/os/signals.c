/* The signal handlers. They take no argument of ours, which forces global state. */
#include "common/os/signals.h"

#include "common/list.h"
#include "common/os/handlers.h"
#include "common/os/owner.h"
#include "common/os/stack_record.h"
#include "common/units.h"

#include <dlfcn.h>
#include <errno.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <ucontext.h>
#include <unistd.h>

enum { HANG_AFTER_MS = 2000, SHUTDOWN_MS = 30000, RETRY_AFTER_MS = 5, MAX_RETRIES = 200 };

static handler_function on_crash, on_interrupt, on_resume;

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
    {SIGXFSZ, "SIGXFSZ", os_call_own_handler},
    {SIGKILL, "SIGKILL", NULL},
    {SIGPIPE, "SIGPIPE", on_interrupt},
    {SIGQUIT, "SIGQUIT", NULL},
};

static struct {
    signal_watch watch;
    bool active;
    volatile sig_atomic_t is_released;
    volatile sig_atomic_t held_signal; /* which the program's own handler has yet to get, or 0 */
    int pending_signal;                /* which the timer is running for */
    int pending_fault;
    int retries;
    char stack[256 * KIB];
} process;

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
    os_set_action(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    raise(number);
}

static void on_timer(int number, siginfo_t *info, void *machine)
{
    (void)number;
    (void)info;
    (void)machine;
    if (!process.watch.fault(process.watch.context, process.pending_fault, true,
                             &(stack_origin){0}) &&
        process.retries++ < MAX_RETRIES)
        set_timer(RETRY_AFTER_MS);
    else
        die_of(process.pending_signal);
}

static void fault_later(int number, int fault, int delay_ms)
{
    process.pending_signal = number;
    process.pending_fault = fault;
    os_put_handler_first(SIGALRM, on_timer);
    set_timer(delay_ms);
}

/* The run is not a forked child's, so that gets the signal again, as it would have without us. */
static bool forward_in_child(int number)
{
    if (os_is_owner())
        return false;
    os_remove_handler(number);
    raise(number);
    return true;
}

static bool is_sent_by_self(const siginfo_t *info)
{
    return info->si_code <= 0 && info->si_pid == getpid();
}

/* Its frame on the stack is what os_is_in_crash_handler() looks for. The call goes through a
 * pointer, so that the compiler neither inlines the function nor makes a copy of it. */
static void run_crash_handler(int number, siginfo_t *info, void *machine)
{
    os_call_own_handler(number, info, machine);

    /* abort() ends the process whatever its handler does. */
    if (number != SIGABRT && process.active && os_handler_is_first(number) &&
        os_has_own_handler(number))
        process.watch.recovered(process.watch.context);
}

static handler_function *const volatile crash_handler_runner = run_crash_handler;

bool os_is_in_crash_handler(void)
{
    return os_is_inside((uintptr_t)crash_handler_runner);
}

static stack_origin origin_of(int number, const siginfo_t *info, ucontext_t *machine)
{
    stack_origin origin = {.is_deliberate = number == SIGABRT && is_sent_by_self(info)};
#ifdef __x86_64__
    if (number == SIGSEGV && info->si_code > 0 &&
        (greg_t)info->si_addr == machine->uc_mcontext.gregs[REG_RIP])
        origin.stray_jump = machine;
#else
    (void)machine;
#endif
    return origin;
}

/* The thread must not go on, since the signal may have ended the very call that it hung in. */
static void answer_request(void)
{
    process.watch.stack_requested(process.watch.context);
    for (;;)
        syscall(SYS_ppoll, NULL, 0, NULL, NULL, 0);
}

static void on_crash(int number, siginfo_t *info, void *machine)
{
    if (stack_record_is_request(info))
        answer_request();
    const bool is_sent = info->si_code <= 0;
    if (forward_in_child(number) || (is_sent && number != SIGABRT && os_is_ignored(number)))
        return;
    const int kept_errno = errno;
    const bool is_final = !os_has_own_handler(number);
    const stack_origin origin = origin_of(number, info, machine);
    if (!process.watch.fault(process.watch.context, number, is_final, &origin) && is_sent &&
        !is_sent_by_self(info))
        fault_later(number, number, RETRY_AFTER_MS);
    else if (is_final)
        die_of(number);
    else
        crash_handler_runner(number, info, machine);
    errno = kept_errno;
}

static void on_interrupt(int number, siginfo_t *info, void *machine)
{
    if (forward_in_child(number))
        return;
    if (is_sent_by_self(info) && (os_has_own_handler(number) || os_is_ignored(number))) {
        os_call_own_handler(number, info, machine); /* as it will in a replay */
        return;
    }

    /* Tools such as timeout send a signal twice; only a terminal's second one counts. */
    const bool from_terminal = number == SIGINT && info->si_code > 0;
    if (!*process.watch.interrupted)
        fault_later(number, FAULT_HANG, process.is_released ? SHUTDOWN_MS : HANG_AFTER_MS);
    else if (from_terminal)
        fault_later(number, FAULT_HANG, RETRY_AFTER_MS);
    *process.watch.interrupted = true;
    if (process.is_released)
        os_call_own_handler(number, info, machine);
    else
        process.held_signal = number;
}

static void on_resume(int number, siginfo_t *info, void *machine)
{
    *process.watch.resumed = true;
    os_call_own_handler(number, info, machine);
}

static void on_sanitizer_report(void)
{
    if (process.active && os_is_owner())
        process.watch.fault(process.watch.context, FAULT_SANITIZER, true,
                            &(stack_origin){.is_deliberate = true});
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
    os_become_owner();
    process.retries = 0;
    process.is_released = false;
    if (watch->hears_sanitizers)
        watch_sanitizers();

    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && (present.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = process.stack, .ss_size = sizeof process.stack}, NULL);

    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        if (signals[i].handler)
            os_put_handler_first(signals[i].number, signals[i].handler);
    }
}

void os_release_interruption(void)
{
    if (!process.active || process.is_released)
        return;
    process.is_released = true;
    const int held = process.held_signal;
    process.held_signal = 0;
    if (held)
        set_timer(SHUTDOWN_MS);
    if (held && os_has_own_handler(held))
        raise(held);
}

void os_unwatch_signals(void)
{
    if (!process.active)
        return;
    os_release_interruption();
    if (os_handler_is_first(SIGALRM))
        set_timer(0);
    os_remove_handlers();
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
