/* Starts every program as an unmodified one: with the preload, and in a scratch home. Where it
 * turns out to link the library, the preload undoes that. */
#ifndef RUNNER_PROCESS_PRELOAD_H
#define RUNNER_PROCESS_PRELOAD_H

#include "recorder/checks/verdict.h"
#include "recorder/session/options.h"

/* For a child that is about to become the program: fills the scratch folder and changes the
 * environment. A live run gets its seed and date. */
bool preload_prepare(const char *scratch, run_options *options, rp_error *error);

/* For the parent, about a program that never connected: adds the cause to the verdict. */
void preload_explain_silence(const char *scratch, const char *program, verdict *judged);

/* Does what --keep-home asks, and removes the scratch folder. */
void preload_finish(const char *scratch, const run_options *options, verdict *judged);

#endif
