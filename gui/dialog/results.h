/* Reads a verdict back from the JSON of a command. */
#ifndef GUI_DIALOG_RESULTS_H
#define GUI_DIALOG_RESULTS_H

#include "gui/dialog/task.h"
#include "recorder/checks/verdict.h"

/* What a task that has ended came to, which is an error where it has no result. Of a `record` that
 * has verified its file, it is that verification. The message is whole, as verdict_text() makes it.
 */
void verdict_of_task(verdict *judged, const task *ended);

#endif
