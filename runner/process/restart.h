/* Decides whether a program is run again, with something that it has turned out to need. */
#ifndef RUNNER_PROCESS_RESTART_H
#define RUNNER_PROCESS_RESTART_H

#include "runner/process/child_state.h"

/* Whether a child that is running has asked for that, and so need not run on. */
bool restart_is_asked_for(const child *self);

/* For a child that has been judged: true with the job that takes its place. */
bool restart_plan(const child *self, job *next);

#endif
