/* Changes the text of a script, and leaves its other lines and its comments as they are. */
#ifndef RECORDER_SCRIPT_REVISE_H
#define RECORDER_SCRIPT_REVISE_H

#include "recorder/format/header.h"
#include "recorder/format/queue.h"

/* Appends the text of a script that compiles, with the name, author, notes and channels of `after`
 * where they differ from `before`, and with the expectations that it takes out of `added`. */
bool script_revise(rp_bytes text, const header *before, const header *after, record_queue *added,
                   buffer *out, rp_error *error);

#endif
