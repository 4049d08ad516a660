/* Registers the exit handlers. One cannot be taken back, which forces global state. */
#include "common/os/exit.h"

#include "common/os/owner.h"

#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static struct {
    exit_function *function;
    void (*warning)(void *context);
    void *context;
} watch;

bool os_is_forked(void)
{
    return watch.function && !os_is_owner();
}

int os_end_exit_watch(int status)
{
    exit_function *function = watch.function;
    if (!function || os_is_forked())
        return status;
    watch.function = NULL;
    return function(watch.context, status);
}

static void on_program_exit(int status, void *unused)
{
    (void)unused;
    const int chosen = os_end_exit_watch(status);

    /* The GNU C library goes on with the remaining handlers, and takes the last status. */
    if (chosen != status)
        exit(chosen);
}

void os_watch_exit(exit_function *function, void *context)
{
    watch.function = function;
    watch.context = context;
    os_become_owner();
    on_exit(on_program_exit, NULL);
}

static void before_program_handlers(void)
{
    if (watch.function && watch.warning)
        watch.warning(watch.context);
}

void os_before_exit(void (*warning)(void *context))
{
    watch.warning = warning;
    atexit(before_program_handlers);
}

void os_unwatch_exit(void)
{
    watch.function = NULL;
    watch.context = NULL;
}

void os_exit_at_once(void)
{
    for (;;)
        syscall(SYS_exit_group, EXIT_FAILURE);
}
