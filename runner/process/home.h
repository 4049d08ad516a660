/* The scratch home of an unmodified program: what it begins with, and what is kept of it. */
#ifndef RUNNER_PROCESS_HOME_H
#define RUNNER_PROCESS_HOME_H

#include "backends/machine/files/table.h"
#include "recorder/recording.h"

/* Fills the home in a scratch folder, and lists its files for the preload. They come from the
 * recording, if there is one; and from the folder `seed`, unless that is NULL, in a live run and
 * for a script. The table, unless it is NULL, gets their times and modes. */
bool home_fill(const char *scratch, const recording *replayed, const char *seed, file_table *table,
               rp_error *error);

/* Copies the home's files into a folder, over those of the same names. */
bool home_keep(const char *scratch, const char *folder, rp_error *error);

#endif
