/* The parts that the HTML reports of `test` and `update` share. */
#ifndef RUNNER_REPORT_PAGE_H
#define RUNNER_REPORT_PAGE_H

#include "common/os/path.h"
#include "runner/report/markup.h"
#include "runner/suite/suite.h"

/* The file of a folder's page. */
bool page_path(char out[PATH_SIZE], const char *folder, rp_error *error);

/* All up to the heading of a command's report, and the tally below it. */
void put_page_start(buffer *out, const char *command, const char *tally);

/* The cells of a file's path and name. The path leads to its card, if it has one. */
void put_file_cells(buffer *out, const selected_file *file, size_t index, bool has_card);

void put_warnings(buffer *out, const warning_list *warnings);

/* What follows the result at the top of a file's card: its path, a message and its notes. */
void put_card_head(buffer *out, const selected_file *file, const char *message);

/* A track for each channel, where the run has diverged or died. */
void put_timeline(buffer *out, const selected_file *file, const verdict *judged);

/* A table of the fields that differ, with these headings over their two values. */
void put_fields(buffer *out, const divergence *found, const char *recorded, const char *now);

#endif
