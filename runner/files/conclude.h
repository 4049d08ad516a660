/* What becomes of an unmodified program's files once it has ended. */
#ifndef RUNNER_FILES_CONCLUDE_H
#define RUNNER_FILES_CONCLUDE_H

#include "recorder/checks/verdict.h"
#include "recorder/session/options.h"

/* Adds to the run's recording, if it has made one, and to the verdict's warnings. */
void files_conclude(const char *scratch, const run_options *options, const char *program,
                    bool has_recorded, verdict *judged);

#endif
