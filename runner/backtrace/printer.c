/* The stack comes through a socket, whose closing tells the handler that all is printed. */
#include "runner/backtrace/printer.h"

#include "common/os/file.h"
#include "runner/backtrace/backtrace.h"
#include "runner/report/backtrace_text.h"

#include <sys/socket.h>

static int print_stack(void *user)
{
    static stack_record record;
    const int *ends = user;
    os_close(ends[0]);
    if (recv(ends[1], &record, sizeof record, MSG_WAITALL) == (ssize_t)sizeof record) {
        backtrace_list named;
        backtrace_from_record(&named, &record);
        backtrace_print(stderr, &named);
    }
    _exit(0); /* the exit handlers are the other process's */
}

process_id backtrace_printer_start(link_options *link)
{
    int ends[2];
    rp_error error;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return -1;
    const process_id printer =
        os_fork(&(child_plan){print_stack, ends, true, STDERR_FILENO}, &error);
    os_close(ends[1]);
    if (printer > 0)
        link->printer_descriptor = (optional_number){true, (uint64_t)ends[0]};
    else
        os_close(ends[0]);
    return printer;
}

void backtrace_printer_stop(process_id printer, const link_options *link)
{
    if (printer <= 0)
        return;
    os_close((int)link->printer_descriptor.value);
    os_signal(printer, SIGKILL);
    os_wait(printer);
}
