/* Reads a verdict back from the JSON of a command. */
#ifndef GUI_DIALOG_RESULTS_H
#define GUI_DIALOG_RESULTS_H

#include "gui/dialog/task.h"
#include "recorder/checks/verdict.h"

/* What a task that has ended came to, which is an error where it has no result. The message is
 * whole already, as that of verdict_text() is. */
void verdict_of_task(verdict *judged, const task *ended);

#endif
