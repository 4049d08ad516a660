/* The edits of a draft. Each is one step that can be undone, and leaves all other rows showing what
 * they did. Each returns false where memory ran out, and has then changed nothing. */
#ifndef RUNNER_DRAFT_EDITS_H
#define RUNNER_DRAFT_EDITS_H

#include "runner/draft/editing.h"

/* Iterations of the draft, both included. */
typedef struct row_range {
    uint64_t first, last;
} row_range;

/* Has a control held in these rows, or neither held nor pressed. */
bool edit_control(editing *self, row_range rows, int32_t control, bool is_held);

/* Has the pointer rest at a position in these rows. */
bool edit_pointer(editing *self, row_range rows, int32_t x, int32_t y);

/* Adds rows in which nothing changes, before an iteration or at the draft's length. */
bool edit_insert_rows(editing *self, uint64_t iteration, uint64_t count);

/* At least one row has to be left. Their marks and expectations go to the next row, and so does
 * what outlasts them, such as the position of a stick. */
bool edit_delete_rows(editing *self, row_range rows);

/* These two are about marks and expectations. */
bool edit_add_note(editing *self, record_type type, uint64_t iteration, rp_bytes payload);
bool edit_remove_notes(editing *self, row_range rows);

#endif
