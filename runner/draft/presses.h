/* Changes the presses and releases of one control in a row that is being written anew. */
#ifndef RUNNER_DRAFT_PRESSES_H
#define RUNNER_DRAFT_PRESSES_H

#include "runner/draft/rows.h"

/* The row is the end of `out`. A press that only moves to another row takes its text along. */
typedef struct press_editor {
    draft *out;
    int32_t control;
    int32_t symbol; /* of a key, as the recording has it elsewhere */

    uint64_t iteration; /* of the row */
    size_t start;       /* of the row's events that may change */

    size_t bare_press; /* an added one that may yet stand for a later one, or SIZE_MAX */
    rp_event dropped_press, dropped_text; /* which a later one may stand for; or of type 0 */
} press_editor;

/* For rows near an entry of the draft. */
press_editor press_editor_for(draft *out, const draft *input, size_t entry, int32_t control);

/* Appends a row of the draft to `out`, and makes it the current one. */
void presses_copy_row(press_editor *self, const draft *input, const input_row *row);

/* Notes that the entries of the draft from `first` up to before `end` are dropped. */
void presses_skip(press_editor *self, const draft *input, size_t first, size_t end);

/* Each takes the row as it was in the draft, and whether the control is now held before it. The
 * first has it held after the row, and the second has it neither held nor pressed. The third has
 * the row show what it did. */
void presses_hold(press_editor *self, const input_row *row, bool is_held_before);
void presses_clear(press_editor *self, const input_row *row, bool is_held_before);
void presses_keep(press_editor *self, const input_row *row, bool is_held_before);

#endif
