/* A game that makes slot2.sav will make slot3.sav when it is next played, and a replay must not
 * find that. Files are of one series where their names differ only in their numbers. */
#ifndef RUNNER_FILES_SERIES_H
#define RUNNER_FILES_SERIES_H

#include "backends/machine/files/table.h"
#include "common/list.h"

/* Appends the real paths that have no note, and are of a series with one that the game has made. */
void series_list_all(file_table *table, string_list *paths);

#endif
