/* Runs one engine in this process: live, recorded or replayed, as the options say. */
#ifndef VM_VM_H
#define VM_VM_H

#include "recorder/checks/verdict.h"
#include "recorder/session/options.h"

struct vm_observer; /* see observer.h */

/* Whatever goes wrong is in the verdict. Warnings go to standard error. */
void vm_run(const run_options *options, verdict *judged);

/* The same, with an observer for as long as there is a window. */
void vm_run_observed(const run_options *options, struct vm_observer *watching, verdict *judged);

#endif
