/* Where --allow-write names the folder of a file that the recording carries, the game still has to
 * find that as it first was. So it changes a copy, and the real one follows when it has ended. */
#ifndef RUNNER_FILES_ALLOWED_H
#define RUNNER_FILES_ALLOWED_H

#include "backends/machine/files/table.h"
#include "common/list.h"
#include "recorder/checks/warnings.h"

void files_write_allowed(file_table *table, const char *scratch, const string_list *allowed,
                         warning_list *warnings);

#endif
