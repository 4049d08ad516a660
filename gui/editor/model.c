/* Keeps the selection, the columns and the status in step with the draft. */
#include "gui/editor/model.h"

#include "common/text.h"
#include "runner/draft/draft_history.h"

void editor_select_row(input_editor *self, uint64_t row, bool extends)
{
    const uint64_t last = self->edited.input.length - 1;
    self->row = row < last ? row : last;
    if (!extends || self->anchor > last)
        self->anchor = self->row;
    self->position = self->row + 1;
    self->moves_caller = self->reveals_row = true;
}

/* The pointer stands beside the buttons of the mouse. */
static int32_t rank_of(int32_t column)
{
    return column == POINTER_COLUMN ? 2 * FIRST_PAD_CONTROL - 1 : 2 * column;
}

size_t editor_add_column(input_editor *self, int32_t column)
{
    size_t place = 0;
    while (place < self->column_count && rank_of(self->columns[place]) < rank_of(column))
        place++;
    if (place < self->column_count && self->columns[place] == column)
        return place;
    memmove(&self->columns[place + 1], &self->columns[place],
            (self->column_count - place) * sizeof self->columns[0]);
    self->columns[place] = column;
    self->column += self->column_count++ > 0 && place <= self->column;
    return place;
}

void editor_select_column(input_editor *self, size_t place)
{
    self->column = place < self->column_count ? place : self->column_count - 1;
    self->reveals_column = true;
}

void editor_note_edit(input_editor *self, bool has_memory)
{
    editing *edited = &self->edited;
    if (!has_memory)
        editor_tell(self, COLOUR_BAD, "There is not enough memory for that edit.");
    if (edited->first_changed == NOTHING_CHANGED)
        return;
    if (edited->first_changed < self->first_changed)
        self->first_changed = edited->first_changed;
    edited->first_changed = NOTHING_CHANGED;
    self->hash = draft_hash(&edited->input);
    self->status[0] = '\0';
}

void editor_tell(input_editor *self, colour paint, const char *format, ...)
{
    TEXT_FORMAT_REST(self->status, sizeof self->status, format);
    self->status_colour = paint;
}

void editor_open_prompt(input_editor *self, prompt_kind kind, const char *text)
{
    self->prompt.kind = kind;
    self->prompt.is_new = true;
    self->prompt.error = (rp_error){0};
    self->drag = DRAG_NONE;
    editor_set(&self->prompt.field, text);
}
