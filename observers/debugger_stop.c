/* Says where the run is, and waits. A debugger that attaches, unlike one that starts the game, has
 * neither the game's preload nor its confinement, and need not follow a launcher. */
#include "observers/debugger_stop.h"

#include "common/system.h"
#include "common/text.h"
#include "common/units.h"

#include <execinfo.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { STATUS_SIZE = 1024, LOOK_PERIOD_US = 5000 };

/* This file makes system calls itself, since a game's libc has a virtual clock and made-up ids. */
static bool is_traced(void)
{
    char status[STATUS_SIZE] = "";
    const long descriptor =
        syscall(SYS_openat, AT_FDCWD, "/proc/thread-self/status", O_RDONLY | O_CLOEXEC);
    syscall(SYS_read, descriptor, status, sizeof status - 1);
    syscall(SYS_close, descriptor);
    return strstr(status, "TracerPid:") && !strstr(status, "TracerPid:\t0\n");
}

/* Under Yama, only a process's ancestors may attach unless it names another. */
static void allow_debugger(const string_list *arguments)
{
    uint64_t parent;
    if (arguments->count > 0 && text_to_u64(arguments->items[0], &parent))
        prctl(PR_SET_PTRACER, (unsigned long)parent, 0, 0, 0);
}

static void send_stop(const parent_link *link)
{
    void *frames[MAX_STOP_FRAMES];
    const int count = backtrace(frames, MAX_STOP_FRAMES);
    buffer payload = {0};
    put_varint(&payload, (uint64_t)syscall(SYS_getpid));
    put_varint(&payload, (uint64_t)syscall(SYS_gettid));
    for (int i = 0; i < count; i++)
        put_u64(&payload, (uintptr_t)frames[i]);
    link_send(link, MESSAGE_DEBUGGER_STOP, &payload);
    buffer_clear(&payload);
}

static void stop_if_due(const observation *seen)
{
    bool *has_stopped = seen->state;
    if (*has_stopped || seen->system->iteration != seen->argument)
        return;
    *has_stopped = true;
    allow_debugger(seen->further_arguments);
    send_stop(seen->link);
    while (!is_traced())
        syscall(SYS_clock_nanosleep, CLOCK_MONOTONIC, 0,
                &(struct timespec){.tv_nsec = LOOK_PERIOD_US * (long)NS_PER_US}, NULL);
}

bool debugger_stop_decode(debugger_stop *stop, rp_bytes payload)
{
    cursor in = cursor_over(payload);
    *stop = (debugger_stop){.process = (int)take_varint(&in, INT32_MAX)};
    stop->thread = (int)take_varint(&in, INT32_MAX);
    while (in.left > 0 && stop->frame_count < MAX_STOP_FRAMES)
        stop->frames[stop->frame_count++] = take_u64(&in);
    return !in.failed && stop->process > 0;
}

const observer debugger_stop_observer = {"debugger-stop", sizeof(bool), .start = stop_if_due,
                                         .between_iterations = stop_if_due};
