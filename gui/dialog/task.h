/* A command line that runs in a child process, with --json, while the dialog goes on. */
#ifndef GUI_DIALOG_TASK_H
#define GUI_DIALOG_TASK_H

#include "common/os/process.h"
#include "gui/dialog/command_line.h"

#include <jansson.h>

/* A zeroed one has not started. */
typedef struct task {
    process_id id; /* 0 unless it runs */
    int output, errors;
    buffer printed, complaints;

    /* Once it has ended. */
    json_t *result;   /* the object that it has printed for its file, or NULL */
    rp_error trouble; /* what it said last, which explains a missing result */
} task;

/* Starts `reprise`, which is that program, with the line, and clears the line. One that cannot
 * start has ended at once. */
void task_start(task *self, const char *reprise, command_line *line);

/* Waits at most that long for news. False once it has ended. */
bool task_step(task *self, uint64_t longest_us);

/* Stops one that still runs, as Ctrl+C would, and makes it as if zeroed. */
void task_clear(task *self);

/* A string of the result, or "". */
const char *task_text(const task *self, const char *member);

#endif
