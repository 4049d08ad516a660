/* Sets up the files of an unmodified program, before it starts. */
#ifndef RUNNER_FILES_PREPARE_H
#define RUNNER_FILES_PREPARE_H

#include "backends/machine/files/table.h"
#include "recorder/recording.h"
#include "runner/process/job.h"

/* For a child that is about to become the program: makes the table in the scratch folder, and puts
 * the files that a recording carries from outside the home there. NULL with an error. */
file_table *files_prepare(const job *work, const recording *replayed, const run_options *options,
                          rp_error *error);

#endif
