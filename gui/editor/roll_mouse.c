/* A drag over cells is only shown while it lasts, and is one edit once the button is let go. */
#include "gui/editor/roll_mouse.h"

#include "gui/editor/prompts.h"

#include <math.h>

/* Past the edges it is one of the rows there, so that a drag scrolls. */
static uint64_t row_at_mouse(const input_editor *self, const ui *widgets, const grid *laid)
{
    const int64_t row =
        (int64_t)self->top + (int64_t)floorf((widgets->mouse_y - laid->rows.y) / ROW_HEIGHT);
    const uint64_t last = self->edited.input.length - 1;
    return row < 0 ? 0 : (uint64_t)row < last ? (uint64_t)row : last;
}

static const grid_column *column_at_mouse(const ui *widgets, const grid *laid)
{
    for (size_t i = laid->column_count; i-- > 0;) {
        if (widgets->mouse_x >= laid->columns[i].x)
            return &laid->columns[i];
    }
    return NULL;
}

static void begin_drag(input_editor *self, const ui *widgets, const grid *laid)
{
    const grid_column *column = column_at_mouse(widgets, laid);
    const bool extends = widgets->event.chord & SHIFT;
    const uint64_t row = row_at_mouse(self, widgets, laid);
    if (column)
        self->column = column->place;
    self->drag_row = row;
    if (column && column->column < CONTROL_COUNT && !extends) {
        const input_row shown = editing_row(&self->edited, row);
        self->drag = row_shows(&shown, column->column) ? DRAG_CLEAR : DRAG_SET;
        self->anchor = row;
        return;
    }
    self->drag = DRAG_ROWS;
    editor_select_row(self, row, extends);
    if (column && column->column == POINTER_COLUMN && widgets->event.amount == 2)
        editor_ask_for_pointer(self);
}

static void continue_drag(input_editor *self, uint64_t row)
{
    if (row < self->top)
        self->top = row;
    else if (row > self->top + self->page)
        self->top = row - self->page;
    self->drag_row = row;
    if (self->drag == DRAG_ROWS)
        editor_select_row(self, row, true);
}

static void end_drag(input_editor *self)
{
    if (self->drag != DRAG_ROWS) {
        const row_range rows = rows_between(self->anchor, self->drag_row);
        editor_note_edit(self, edit_control(&self->edited, rows, self->columns[self->column],
                                            self->drag == DRAG_SET));
        editor_select_row(self, self->drag_row, false);
    }
    self->drag = DRAG_NONE;
}

/* A row that is clicked stays under the mouse. */
void roll_take_mouse(input_editor *self, ui *widgets, const grid *laid)
{
    const ui_id id = ui_name("The editor's cells");
    box filled = laid->rows;
    filled.height =
        fminf(filled.height, (float)(self->edited.input.length - self->top) * ROW_HEIGHT);
    if (ui_take_press(widgets, id, filled)) {
        begin_drag(self, widgets, laid);
    } else if (self->drag != DRAG_NONE && widgets->pressed != id) {
        self->drag = DRAG_NONE;
        self->anchor = self->row;
    } else if (self->drag != DRAG_NONE) {
        if (widgets->event.kind == UI_MOVE || widgets->event.kind == UI_RELEASE)
            continue_drag(self, row_at_mouse(self, widgets, laid));
        if (ui_take(widgets, UI_RELEASE)) {
            widgets->pressed = 0;
            end_drag(self);
        }
    }
    self->reveals_row = false;
}
