/* Prints the backtrace of an engine that crashes in this very process, which has no parent to do
 * it. A signal handler cannot read debug information, so a second process waits for the stack. */
#ifndef RUNNER_BACKTRACE_PRINTER_H
#define RUNNER_BACKTRACE_PRINTER_H

#include "common/os/process.h"
#include "recorder/session/link.h"

/* Tells the run where its stack goes. Where the printer cannot start, the run goes without. */
process_id backtrace_printer_start(link_options *link);
void backtrace_printer_stop(process_id printer, const link_options *link);

#endif
