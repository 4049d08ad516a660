/* A draft that is being edited, with the steps to undo and to redo. */
#ifndef RUNNER_DRAFT_EDITING_H
#define RUNNER_DRAFT_EDITING_H

#include "runner/draft/rows.h"

/* Replaces some entries and some notes, and moves all later ones. Doing that turns it into the
 * splice that undoes it, so a step keeps only what it has touched. */
typedef struct splice {
    uint64_t iteration; /* the first that changes */
    size_t first_entry, entry_count;
    size_t first_note, note_count;
    draft added;   /* only its entries and its notes count */
    int64_t shift; /* in iterations */
} splice;

/* It must not move. */
typedef struct editing {
    origin base;
    draft input;
    row_index index;
    LIST(splice) steps;
    size_t done_count;      /* the later steps have been undone */
    uint64_t first_changed; /* iteration, or NOTHING_CHANGED; for the caller to set back */
} editing;

#define NOTHING_CHANGED UINT64_MAX

/* Fills a zeroed one from a recording or a script. Clear it even after a failure. */
bool editing_open(editing *self, const char *path, rp_error *error);
void editing_clear(editing *self);

static inline input_row editing_row(const editing *self, uint64_t iteration)
{
    return row_at(&self->input, &self->index, iteration);
}

/* A splice that removes the entries of the iterations from `first` up to before `end`. */
splice editing_splice(const editing *self, uint64_t first, uint64_t end);

/* Takes the splice over, and makes it a step unless it changes nothing. False where memory ran out,
 * which leaves the draft as it was. */
bool editing_commit(editing *self, splice *change);

/* Each gives the first iteration that it changes, or NOTHING_CHANGED where there is no such step.
 */
uint64_t editing_undo(editing *self);
uint64_t editing_redo(editing *self);

#endif
