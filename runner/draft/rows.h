/* Reads a draft as rows, one for each iteration, from any place on and without reading all before
 * it. */
#ifndef RUNNER_DRAFT_ROWS_H
#define RUNNER_DRAFT_ROWS_H

#include "runner/draft/controls.h"
#include "runner/draft/draft.h"

/* The state at regular distances in a draft's entries. A zeroed one works, but slowly. */
typedef LIST(control_state) row_index;

/* Follows a change of the entries from one on. Where memory runs out, reading is only slower. */
void row_index_update(row_index *index, const draft *input, size_t first_changed);

/* The first entry, or note, of that iteration or a later one. */
size_t draft_first_entry(const draft *input, uint64_t iteration);
size_t draft_first_note(const draft *input, uint64_t iteration);

typedef struct input_row {
    uint64_t iteration;
    size_t first_entry, end_entry;
    size_t first_note, end_note;
    control_state before, after;
    control_set pressed; /* in this iteration, whether or not they are still held after it */
} input_row;

/* One past the draft's end is empty, and has its last state. */
input_row row_at(const draft *input, const row_index *index, uint64_t iteration);
void row_advance(input_row *row, const draft *input);

/* Whether the control is held after the row, or has been pressed and released in it. */
static inline bool row_shows(const input_row *row, int32_t control)
{
    return control_set_has(&row->after.held, control) || control_set_has(&row->pressed, control);
}

#endif
