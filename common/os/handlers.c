/* Holds the program's own signal actions in place of the kernel. A process has one set of them. */
#include "common/os/handlers.h"

#include "common/os/imports.h"
#include "common/os/owner.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <pthread.h>
#include <string.h>
#include <ucontext.h>
#include <unistd.h>

typedef struct signal_slot {
    handler_function *ours; /* or NULL */
    struct sigaction own;
} signal_slot;

static signal_slot slots[NSIG];

/* Our own import may be among those that are replaced. */
static int (*libc_sigaction)(int, const struct sigaction *, struct sigaction *);

int os_set_action(int number, const struct sigaction *action, struct sigaction *earlier)
{
    return (libc_sigaction ? libc_sigaction : sigaction)(number, action, earlier);
}

bool os_handler_is_first(int number)
{
    struct sigaction present;
    return slots[number].ours && os_set_action(number, NULL, &present) == 0 &&
           present.sa_sigaction == slots[number].ours;
}

static void step_aside_if_ignored(int number)
{
    if (os_is_ignored(number) && (number == SIGHUP || number == SIGPIPE || number == SIGXFSZ))
        os_remove_handler(number);
}

void os_put_handler_first(int number, handler_function *handler)
{
    struct sigaction action = {.sa_sigaction = handler,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
    sigfillset(&action.sa_mask);
    os_set_action(number, &action, os_handler_is_first(number) ? NULL : &slots[number].own);
    slots[number].ours = handler;
    os_become_owner();
    step_aside_if_ignored(number);
}

void os_remove_handler(int number)
{
    if (os_handler_is_first(number))
        os_set_action(number, &slots[number].own, NULL);
    slots[number].ours = NULL;
}

void os_remove_handlers(void)
{
    for (int number = 1; number < NSIG; number++)
        os_remove_handler(number);
}

bool os_is_ignored(int number)
{
    return slots[number].own.sa_handler == SIG_IGN;
}

bool os_has_own_handler(int number)
{
    return slots[number].own.sa_handler != SIG_DFL && !os_is_ignored(number);
}

void os_call_own_handler(int number, siginfo_t *info, void *machine)
{
    if (!os_has_own_handler(number))
        return;
    signal_slot *slot = &slots[number];
    const struct sigaction own = slot->own;
    if ((unsigned)own.sa_flags & SA_RESETHAND)
        slot->own = (struct sigaction){.sa_handler = SIG_DFL};

    sigset_t blocked;
    sigset_t ours;
    sigemptyset(&blocked);
    for (int other = 1; other < NSIG; other++) {
        if (sigismember(&((ucontext_t *)machine)->uc_sigmask, other) == 1 ||
            sigismember(&own.sa_mask, other) == 1 ||
            (other == number && !(own.sa_flags & SA_NODEFER)))
            sigaddset(&blocked, other);
    }
    pthread_sigmask(SIG_SETMASK, &blocked, &ours);
    if (own.sa_flags & SA_SIGINFO)
        own.sa_sigaction(number, info, machine);
    else
        own.sa_handler(number);
    pthread_sigmask(SIG_SETMASK, &ours, NULL);
}

/* ---- What the program calls ---- */

static int intercepted_sigaction(int number, const struct sigaction *action,
                                 struct sigaction *earlier)
{
    if (number <= 0 || number >= NSIG || !os_is_owner() || !os_handler_is_first(number))
        return os_set_action(number, action, earlier);
    const struct sigaction before = slots[number].own;
    if (action)
        slots[number].own = *action;
    if (earlier)
        *earlier = before;
    step_aside_if_ignored(number);
    return 0;
}

static sighandler_t set_handler(int number, sighandler_t handler, unsigned flags)
{
    struct sigaction earlier;
    const struct sigaction action = {.sa_handler = handler, .sa_flags = (int)flags};
    return intercepted_sigaction(number, &action, &earlier) == 0 ? earlier.sa_handler : SIG_ERR;
}

static sighandler_t intercepted_signal(int number, sighandler_t handler)
{
    return set_handler(number, handler, SA_RESTART);
}

/* What signal() is in a program that was compiled as strict C. */
static sighandler_t intercepted_sysv_signal(int number, sighandler_t handler)
{
    return set_handler(number, handler, SA_RESETHAND | SA_NODEFER);
}

extern void rp_preload_route_handlers(const handler_calls *calls) __attribute__((weak));

void os_intercept_handlers(void *library)
{
    static const import_replacement replacements[] = {
        {"sigaction", (any_function *)intercepted_sigaction},
        {"signal", (any_function *)intercepted_signal},
        {"bsd_signal", (any_function *)intercepted_signal},
        {"sysv_signal", (any_function *)intercepted_sysv_signal},
        {"__sysv_signal", (any_function *)intercepted_sysv_signal},
        {0},
    };
    static const handler_calls calls = {intercepted_sigaction, intercepted_signal,
                                        intercepted_sysv_signal};
    void *libc = dlopen(LIBC_SO, RTLD_LAZY | RTLD_NOLOAD);
    void *symbol = libc ? dlsym(libc, "sigaction") : NULL;
    memcpy(&libc_sigaction, &symbol, sizeof symbol);
    if (!libc_sigaction)
        return;
    os_replace_imports_from(library, replacements);
    if (rp_preload_route_handlers)
        rp_preload_route_handlers(&calls);
}
