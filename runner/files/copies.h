/* Where the copies of a file are in a scratch folder. Each is false where the path would not fit.
 */
#ifndef RUNNER_FILES_COPIES_H
#define RUNNER_FILES_COPIES_H

#include "backends/machine/files/table.h"
#include "common/os/path.h"
#include "common/text.h"

static inline bool diverted_copy_path(char out[PATH_SIZE], const char *scratch, const char *path)
{
    return text_format(out, PATH_SIZE, "%s/" SCRATCH_OUTSIDE "%s", scratch, path);
}

static inline bool first_copy_path(char out[PATH_SIZE], const char *scratch,
                                   const file_table *table, const path_note *note)
{
    return text_format(out, PATH_SIZE, "%s/" SCRATCH_FIRST "/%td", scratch, note - table->notes);
}

#endif
