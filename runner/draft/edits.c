/* Writes the rows of an edit anew, and the one after them, which has to take up from there. */
#include "runner/draft/edits.h"

#include "runner/draft/lasting_events.h"
#include "runner/draft/presses.h"

#include <assert.h>

/* Rows without entries need no change, and there may be any number of them. */
static void skip_empty_rows(const editing *self, input_row *row, uint64_t limit)
{
    const draft *input = &self->input;
    const uint64_t next = row->end_entry < input->entries.count
                              ? input->entries.items[row->end_entry].iteration
                              : limit;
    row->iteration = (next < limit ? next : limit) - 1;
    row_advance(row, input);
}

bool edit_control(editing *self, row_range rows, int32_t control, bool is_held)
{
    const draft *input = &self->input;
    assert(rows.first <= rows.last && rows.last < input->length);
    splice change = editing_splice(self, rows.first, rows.last + 2);
    press_editor presses = press_editor_for(&change.added, input, change.first_entry, control);
    input_row row = editing_row(self, rows.first);
    bool is_held_before = control_set_has(&row.before.held, control);
    for (; row.iteration <= rows.last; skip_empty_rows(self, &row, rows.last + 1)) {
        presses_copy_row(&presses, input, &row);
        (is_held ? presses_hold : presses_clear)(&presses, &row, is_held_before);
        is_held_before = is_held;
    }
    if (row.iteration < input->length) {
        presses_copy_row(&presses, input, &row);
        presses_keep(&presses, &row, is_held);
    }
    return editing_commit(self, &change);
}

/* Where the pointer used to be at some entry, and where it is now. */
typedef struct pointer_paths {
    exact_point old, now;
} pointer_paths;

/* The motion changes by as much as the step does, and so keeps what went beyond the picture. */
static void add_move(draft *out, input_entry time, const exact_event *old, pointer_paths *paths,
                     exact_point to)
{
    const exact_point old_to = exact_position(old);
    exact_point motion = exact_motion(old);
    motion.x += (to.x - paths->now.x) - (old_to.x - paths->old.x);
    motion.y += (to.y - paths->now.y) - (old_to.y - paths->old.y);
    const exact_event move = exact_move(to, motion);
    if (exact_move_changes(&move, paths->now) || !exact_move_changes(old, paths->old))
        draft_add_exact(out, time, &move);
    *paths = (pointer_paths){old_to, to};
}

static bool starts_with_move(const draft *input, const input_row *row)
{
    for (size_t i = row->first_entry; i < row->end_entry; i++) {
        const rp_event *event = &input->entries.items[i].event;
        if (event->type == RP_EVENT_MOUSE_MOVE)
            return true;
        if (event->type == RP_EVENT_WHEEL || control_is_of_mouse(control_of_event(event)))
            return false;
    }
    return false;
}

/* With `rest` the pointer stays there, and without it goes its old way. */
static void add_pointer_row(draft *out, const draft *input, const input_row *row,
                            pointer_paths *paths, const exact_point *rest)
{
    size_t i = row->first_entry;
    if (i < row->end_entry && input->entries.items[i].lag_ms)
        draft_add(out, &input->entries.items[i++]);
    const exact_point start = rest ? *rest : paths->old;
    const exact_event still = exact_move(paths->old, (exact_point){0});
    if (exact_points_differ(start, paths->now) && !starts_with_move(input, row))
        add_move(out, (input_entry){.iteration = row->iteration}, &still, paths, start);
    while (i < row->end_entry) {
        const input_entry time = input->entries.items[i];
        const exact_event event = exact_event_take(input->entries.items, &i, row->end_entry);
        if (event.whole.type == RP_EVENT_MOUSE_MOVE)
            add_move(out, time, &event, paths, rest ? *rest : exact_position(&event));
        else
            draft_add_exact(out, time, &event);
    }
}

bool edit_pointer(editing *self, row_range rows, int32_t x, int32_t y)
{
    assert(rows.first <= rows.last && rows.last < self->input.length);
    splice change = editing_splice(self, rows.first, rows.last + 2);
    input_row row = editing_row(self, rows.first);
    const exact_point before = draft_pointer_before(&self->input, row.first_entry);
    const exact_point rest = {exact_number(x, 0), exact_number(y, 0)};
    pointer_paths paths = {before, before};
    for (; row.iteration <= rows.last; skip_empty_rows(self, &row, rows.last + 1))
        add_pointer_row(&change.added, &self->input, &row, &paths, &rest);
    if (row.iteration < self->input.length)
        add_pointer_row(&change.added, &self->input, &row, &paths, NULL);
    return editing_commit(self, &change);
}

bool edit_insert_rows(editing *self, uint64_t iteration, uint64_t count)
{
    assert(iteration <= self->input.length && count <= MAX_ITERATIONS - self->input.length);
    splice change = editing_splice(self, iteration, iteration);
    change.shift = (int64_t)count;
    return editing_commit(self, &change);
}

/* Writes the row after the deleted ones, which takes their place. */
static void add_row_after(const editing *self, row_range rows, splice *change)
{
    const draft *input = &self->input;
    draft *out = &change->added;
    const input_row row = editing_row(self, rows.last + 1);
    size_t next = row.first_entry;
    if (next < row.end_entry && input->entries.items[next].lag_ms)
        draft_add(out, &input->entries.items[next++]);

    control_state state = editing_row(self, rows.first).before;
    add_lasting_events(out, input, change->first_entry, row.first_entry, &state);
    const size_t start = out->entries.count;
    for (; next < row.end_entry; next++)
        draft_add(out, &input->entries.items[next]);
    for (size_t i = 0; i < out->entries.count; i++)
        out->entries.items[i].iteration = rows.first;

    for (int32_t control = 0; control < CONTROL_COUNT; control++) {
        const bool is_held = control_set_has(&state.held, control);
        if (is_held == control_set_has(&row.before.held, control))
            continue;
        press_editor presses = press_editor_for(out, input, row.first_entry, control);
        presses.iteration = rows.first;
        presses.start = start;
        presses_skip(&presses, input, change->first_entry, row.first_entry);
        presses_keep(&presses, &row, is_held);
    }
}

static void take_notes(const editing *self, row_range rows, splice *change)
{
    change->first_note = draft_first_note(&self->input, rows.first);
    change->note_count = draft_first_note(&self->input, rows.last + 1) - change->first_note;
}

static void add_note(splice *change, draft_note note)
{
    change->added.failed |= !LIST_ADD(&change->added.notes, note);
}

bool edit_delete_rows(editing *self, row_range rows)
{
    const draft *input = &self->input;
    const uint64_t count = rows.last - rows.first + 1;
    assert(rows.first <= rows.last && rows.last < input->length && count < input->length);
    splice change = editing_splice(self, rows.first, rows.last + 2);
    change.shift = -(int64_t)count;
    const bool is_end = rows.last + 1 == input->length;
    if (!is_end)
        add_row_after(self, rows, &change);

    take_notes(self, rows, &change);
    for (size_t i = 0; i < change.note_count; i++) {
        draft_note note = input->notes.items[change.first_note + i];
        note.iteration = rows.first - is_end;
        if (note.type != RECORD_POSTPONE)
            add_note(&change, note);
    }
    change.iteration -= is_end && change.added.notes.count > 0;
    return editing_commit(self, &change);
}

bool edit_add_note(editing *self, record_type type, uint64_t iteration, rp_bytes payload)
{
    assert(iteration < self->input.length);
    buffer *bytes = &self->base.note_bytes;
    splice change = editing_splice(self, iteration + 1, iteration + 1);
    change.iteration = iteration;
    add_note(&change, (draft_note){type, iteration, bytes->size, payload.size});
    put_bytes(bytes, payload.data, payload.size);
    change.added.failed |= bytes->failed;
    return editing_commit(self, &change);
}

bool edit_remove_notes(editing *self, row_range rows)
{
    splice change = editing_splice(self, rows.first, rows.first);
    take_notes(self, rows, &change);
    for (size_t i = 0; i < change.note_count; i++) {
        const draft_note *note = &self->input.notes.items[change.first_note + i];
        if (note->type == RECORD_POSTPONE)
            add_note(&change, *note);
    }
    if (change.added.notes.count == change.note_count)
        change.note_count = change.added.notes.count = 0;
    return editing_commit(self, &change);
}
