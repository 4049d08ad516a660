/* Runs one engine in this process: live, recorded or replayed, as the options say. */
#ifndef VM_VM_H
#define VM_VM_H

#include "recorder/checks/verdict.h"
#include "recorder/session/options.h"

struct backend;

/* Whatever goes wrong is in the verdict. Warnings go to standard error. */
void vm_run(const run_options *options, verdict *judged);

/* The same on a backend of the caller's, which it closes. */
void vm_run_on(const run_options *options, struct backend *machine, verdict *judged);

#endif
