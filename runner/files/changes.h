/* Names the files that may explain a failure. */
#ifndef RUNNER_FILES_CHANGES_H
#define RUNNER_FILES_CHANGES_H

#include "backends/machine/files/table.h"
#include "recorder/checks/warnings.h"

/* Warns of those that the replay has read, and that are no longer as they were recorded. */
void files_name_changed(file_table *table, const char *replay, const char *program,
                        warning_list *warnings);

#endif
