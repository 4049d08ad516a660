/* Leads from the selected value to its row and column, and moves it by keys. */
#include "gui/watch/selection.h"

#include "gui/ui/widgets.h"

/* A heading is never the last row. */
static void place_at(row_selection *self, const row_list *rows, size_t row, size_t column)
{
    self->row = row < rows->count ? row : rows->count - 1;
    while (self->row + 1 < rows->count && row_list_at(rows, self->row).count == 0)
        self->row++;
    const size_t count = row_list_at(rows, self->row).count;
    self->column = column < count ? column : count - (count > 0);
}

/* How many of a run's values come before an index of its field; its count where it lacks that. */
static size_t step_in(const row_list *rows, const row_run *run, size_t index)
{
    if (run->kind == RUN_PIN)
        return 0;
    if (run->kind != RUN_CHANGED)
        return index >= run->first && index - run->first < run->count ? index - run->first
                                                                      : run->count;
    size_t step = 0;
    while (step < run->count && rows->changed.items[run->first + step] != index)
        step++;
    return step;
}

void selection_find(row_selection *self, const row_list *rows, size_t fallback)
{
    for (size_t i = 0; i < rows->runs.count; i++) {
        const row_run *run = &rows->runs.items[i];
        if (run->kind == RUN_HEADING || run->key != self->key)
            continue;
        const size_t step = step_in(rows, run, self->index);
        const size_t in_row = run->kind == RUN_MEMORY ? BYTES_IN_ROW : 1;
        if (step < run->count) {
            place_at(self, rows, run->first_row + step / in_row, step % in_row);
            return;
        }
    }
    if (rows->count > 0)
        place_at(self, rows, fallback, 0);
}

void selection_set(row_selection *self, const row_list *rows, size_t row, size_t column)
{
    place_at(self, rows, row, column);
    const watch_row found = row_list_at(rows, self->row);
    self->key = found.run->key;
    self->index = found.first.index + self->column;
    self->needs_reveal = true;
}

/* Passes over headings upwards. */
static void move_up_to(row_selection *self, const row_list *rows, size_t row, size_t column)
{
    while (row > 0 && row_list_at(rows, row).count == 0)
        row--;
    selection_set(self, rows, row, column);
}

static void take_sideways_keys(row_selection *self, const row_list *rows, ui *widgets)
{
    if (ui_take_key(widgets, RP_KEY_LEFT)) {
        if (self->column > 0)
            selection_set(self, rows, self->row, self->column - 1);
        else if (self->row > 0)
            move_up_to(self, rows, self->row - 1, BYTES_IN_ROW);
    }
    if (ui_take_key(widgets, RP_KEY_RIGHT)) {
        if (self->column + 1 < row_list_at(rows, self->row).count)
            selection_set(self, rows, self->row, self->column + 1);
        else if (self->row + 1 < rows->count)
            selection_set(self, rows, self->row + 1, 0);
    }
}

static void take_field_keys(row_selection *self, const row_list *rows, ui *widgets)
{
    const row_run *run = row_list_at(rows, self->row).run;
    if (ui_take_key(widgets, CTRL + RP_KEY_DOWN) && run + 1 < rows->runs.items + rows->runs.count)
        selection_set(self, rows, run[1].first_row, 0);
    if (ui_take_key(widgets, CTRL + RP_KEY_UP)) {
        move_up_to(self, rows, self->row - (self->row > 0), 0);
        selection_set(self, rows, row_list_at(rows, self->row).run->first_row, 0);
    }
}

void selection_take_keys(row_selection *self, const row_list *rows, ui *widgets, size_t page,
                         bool has_text)
{
    if (rows->count == 0 || widgets->event.kind != UI_KEY)
        return;
    take_field_keys(self, rows, widgets);
    const int32_t chord = widgets->event.chord;
    const bool is_in_memory = row_list_at(rows, self->row).run->kind == RUN_MEMORY;
    if (is_in_memory)
        take_sideways_keys(self, rows, widgets);
    if (widgets->event.kind != UI_KEY ||
        (has_text && !is_in_memory && (chord == KEY_HOME || chord == KEY_END)))
        return;

    list_state moved = {.selected = self->row};
    ui_list_keys(widgets, &moved, rows->count, page);
    if (widgets->event.kind == UI_KEY)
        return;
    if (moved.selected < self->row)
        move_up_to(self, rows, moved.selected, self->column);
    else
        selection_set(self, rows, moved.selected, chord == KEY_END ? BYTES_IN_ROW : self->column);
}
