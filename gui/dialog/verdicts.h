/* The last verdict on each recording. It is kept in the user's data folder, never in the recording,
 * and lapses when the file changes. */
#ifndef GUI_DIALOG_VERDICTS_H
#define GUI_DIALOG_VERDICTS_H

#include "recorder/checks/verdict.h"

/* `stamp` is that of the file that was judged. */
bool verdicts_store(const char *recording_path, uint64_t stamp, const verdict *judged,
                    rp_error *error);

/* False where there is none for this stamp. */
bool verdicts_load(const char *recording_path, uint64_t stamp, verdict *judged);

void verdicts_forget(const char *recording_path);

#endif
