/* The replay at the end of `record`, which also stores a program's pixel checks and screenshots. */
#ifndef CLI_VERIFY_H
#define CLI_VERIFY_H

#include "cli/command.h"

/* Whether a live run that has gone well is followed by one. */
bool verify_is_due(const request *asked, const char *file, const verdict *live);

/* Shows its progress. The file stays as it was unless all has matched. */
void verify_recording(const request *asked, const char *file, const verdict *live, verdict *judged);

/* The replay that `reprise test` would make. */
job verify_job(const request *asked, const char *file);

#endif
