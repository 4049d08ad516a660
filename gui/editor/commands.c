/* Applies edits to the selection, and moves that by the keys. */
#include "gui/editor/commands.h"

#include "gui/editor/prompts.h"
#include "gui/editor/save_prompts.h"
#include "gui/ui/widgets.h"

enum { KEY_INSERT = 73 };

static void show_step(input_editor *self, uint64_t iteration)
{
    editor_note_edit(self, true);
    if (iteration != NOTHING_CHANGED)
        editor_select_row(self, iteration, false);
}

void editor_undo(input_editor *self)
{
    show_step(self, editing_undo(&self->edited));
}

void editor_redo(input_editor *self)
{
    show_step(self, editing_redo(&self->edited));
}

/* As many as are selected. The new ones are selected then. */
static void insert_rows(input_editor *self, uint64_t iteration)
{
    const row_range rows = editor_selection(self);
    const uint64_t count = rows.last - rows.first + 1;
    if (count > MAX_ITERATIONS - self->edited.input.length) {
        editor_tell(self, COLOUR_WARNING, "A recording cannot be that long.");
        return;
    }
    editor_note_edit(self, edit_insert_rows(&self->edited, iteration, count));
    editor_select_row(self, iteration, false);
    editor_select_row(self, iteration + count - 1, true);
}

void editor_insert_above(input_editor *self)
{
    insert_rows(self, editor_selection(self).first);
}

static void insert_below(input_editor *self)
{
    insert_rows(self, editor_selection(self).last + 1);
}

void editor_delete_rows(input_editor *self)
{
    const row_range rows = editor_selection(self);
    if (rows.last - rows.first + 1 == self->edited.input.length) {
        editor_tell(self, COLOUR_WARNING, "A recording needs at least one iteration.");
        return;
    }
    editor_note_edit(self, edit_delete_rows(&self->edited, rows));
    editor_select_row(self, rows.first, false);
}

void editor_remove_notes(input_editor *self)
{
    editor_note_edit(self, edit_remove_notes(&self->edited, editor_selection(self)));
}

static void set_cells(input_editor *self, bool is_held)
{
    editor_note_edit(self, edit_control(&self->edited, editor_selection(self),
                                        self->columns[self->column], is_held));
}

/* As in a drag, the cell where the selection began decides. */
static void toggle_cells(input_editor *self)
{
    const input_row row = editing_row(&self->edited, self->anchor);
    if (self->columns[self->column] < CONTROL_COUNT)
        set_cells(self, !row_shows(&row, self->columns[self->column]));
}

static void open_cell(input_editor *self)
{
    if (self->columns[self->column] == POINTER_COLUMN)
        editor_ask_for_pointer(self);
    else
        toggle_cells(self);
}

static void clear_cells(input_editor *self)
{
    if (self->columns[self->column] == NOTES_COLUMN)
        editor_remove_notes(self);
    else if (self->columns[self->column] < CONTROL_COUNT)
        set_cells(self, false);
}

static void go_left(input_editor *self)
{
    editor_select_column(self, self->column - (self->column > 0));
}

static void go_right(input_editor *self)
{
    editor_select_column(self, self->column + 1);
}

static void go_to_divergence(input_editor *self)
{
    if (self->failure_position)
        editor_select_row(self, self->failure_position - 1, false);
}

static bool changes_column(const rp_event *event, int32_t column)
{
    if (column == POINTER_COLUMN)
        return event->type == RP_EVENT_MOUSE_MOVE;
    const control_effect effect = control_effect_of(event, column);
    return effect == EFFECT_PRESS || effect == EFFECT_RELEASE;
}

/* The nearest row in which something happens in the column, or the selected one. */
static uint64_t next_change(const input_editor *self, bool is_down)
{
    const draft *input = &self->edited.input;
    const int32_t column = self->columns[self->column];
    const size_t step = is_down ? 1 : SIZE_MAX;
    if (column == NOTES_COLUMN) {
        for (size_t i = draft_first_note(input, self->row + is_down) - !is_down;
             i < input->notes.count; i += step) {
            if (input->notes.items[i].type != RECORD_POSTPONE)
                return input->notes.items[i].iteration;
        }
        return self->row;
    }
    for (size_t i = draft_first_entry(input, self->row + is_down) - !is_down;
         i < input->entries.count; i += step) {
        if (changes_column(&input->entries.items[i].event, column))
            return input->entries.items[i].iteration;
    }
    return self->row;
}

/* Shift extends the selection. */
static void take_moves(input_editor *self, ui *widgets)
{
    const int32_t chord = widgets->event.chord;
    const bool extends = chord & SHIFT;
    const int32_t key = chord & ~SHIFT;
    if ((key == CTRL + RP_KEY_UP || key == CTRL + RP_KEY_DOWN) && ui_take(widgets, UI_KEY)) {
        editor_select_row(self, next_change(self, key == CTRL + RP_KEY_DOWN), extends);
        return;
    }
    list_state list = {.selected = (size_t)self->row};
    widgets->event.chord = key;
    ui_list_keys(widgets, &list, (size_t)self->edited.input.length, (size_t)self->page);
    widgets->event.chord = chord;
    if (widgets->event.kind == UI_NOTHING)
        editor_select_row(self, list.selected, extends);
}

void editor_take_keys(input_editor *self, ui *widgets)
{
    static const struct {
        int32_t chord;
        void (*run)(input_editor *self);
    } commands[] = {
        {RP_KEY_LEFT, go_left},
        {RP_KEY_RIGHT, go_right},
        {RP_KEY_SPACE, toggle_cells},
        {RP_KEY_RETURN, open_cell},
        {RP_KEY_BACKSPACE, clear_cells},
        {KEY_INSERT, editor_insert_above},
        {RP_KEY_LETTER('I'), editor_insert_above},
        {SHIFT + KEY_INSERT, insert_below},
        {SHIFT + RP_KEY_LETTER('I'), insert_below},
        {KEY_DELETE, editor_delete_rows},
        {CTRL + RP_KEY_LETTER('Z'), editor_undo},
        {CTRL + RP_KEY_LETTER('Y'), editor_redo},
        {CTRL + SHIFT + RP_KEY_LETTER('Z'), editor_redo},
        {CTRL + RP_KEY_LETTER('D'), go_to_divergence},
        {CTRL + RP_KEY_LETTER('G'), editor_ask_for_iteration},
        {CTRL + RP_KEY_LETTER('L'), editor_ask_for_pointer},
        {CTRL + RP_KEY_LETTER('M'), editor_ask_for_mark},
        {CTRL + RP_KEY_LETTER('N'), editor_ask_for_column},
        {CTRL + RP_KEY_LETTER('S'), editor_ask_for_name},
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (ui_take_key(widgets, commands[i].chord))
            commands[i].run(self);
    }
    if (widgets->event.kind == UI_KEY)
        take_moves(self, widgets);
}
