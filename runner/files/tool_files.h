/* Gets coverage counters and sanitizers' logs out of a confined replay, which can write them only
 * into its scratch folder. */
#ifndef RUNNER_FILES_TOOL_FILES_H
#define RUNNER_FILES_TOOL_FILES_H

#include "backends/machine/files/table.h"
#include "common/error.h"
#include "recorder/checks/warnings.h"

/* For a child that is about to become the program: changes each log_path in its environment. */
bool tool_files_divert_logs(const char *scratch, rp_error *error);

/* For the parent. */
void tool_files_deliver_logs(const char *scratch, warning_list *warnings);
void tool_files_deliver_counters(file_table *table, const char *scratch, warning_list *warnings);

/* A descriptor, or -1, that the program locks before it reads its counters. Closing it once they
 * are delivered lets the next replay read them. */
int tool_files_open_lock(void);
void tool_files_close_lock(int lock);

#endif
