/* Shares no code with the edits. */
#include "test/runner/draft/table.h"

const int32_t table_controls[TABLE_COLUMNS] = {
    RP_KEY_A, RP_KEY_LEFT_SHIFT, FIRST_MOUSE_CONTROL + RP_MOUSE_LEFT,
    FIRST_PAD_CONTROL + RP_BUTTON_COUNT + RP_PAD_B, FIRST_JOYSTICK_CONTROL + 3};

typedef struct player {
    rp_input input;
    bool holds_joystick;
    int32_t axis;
} player;

static bool holds(const player *self, size_t column)
{
    const bool held[TABLE_COLUMNS] = {
        self->input.keys[RP_KEY_A], self->input.keys[RP_KEY_LEFT_SHIFT],
        self->input.mouse_buttons != 0, self->input.pads[1].buttons != 0, self->holds_joystick};
    return held[column];
}

/* As rp_poll() does. */
static void play(player *self, rp_event event)
{
    for (rp_event release; event.type == RP_EVENT_FOCUS && !event.value &&
                           input_next_release(&self->input, &release);)
        input_apply(&self->input, &release);
    input_apply(&self->input, &event);
    if (event.type == RP_EVENT_JOYSTICK_AXIS)
        self->axis = event.value;
    else if (event.type >= RP_EVENT_JOYSTICK_UNPLUG && event.type <= RP_EVENT_JOYSTICK_UP)
        self->holds_joystick = event.type == RP_EVENT_JOYSTICK_DOWN;
}

static const char *play_entry(player *self, const input_entry *entry, table_row *row)
{
    const player before = *self;
    const rp_event_type type = entry->event.type;
    play(self, entry->event);
    bool has_changed = false;
    for (size_t i = 0; i < TABLE_COLUMNS; i++) {
        has_changed |= holds(self, i) != holds(&before, i);
        if (holds(self, i) && !holds(&before, i))
            row->cells[i] = CELL_TAPPED;
    }
    if (type == RP_EVENT_KEY_REPEAT)
        return has_changed ? "a key repeats that is not held" : NULL;
    const bool is_of_control = type == RP_EVENT_KEY_DOWN || type == RP_EVENT_KEY_UP ||
                               type == RP_EVENT_MOUSE_DOWN || type == RP_EVENT_MOUSE_UP ||
                               type == RP_EVENT_PAD_DOWN || type == RP_EVENT_PAD_UP ||
                               type == RP_EVENT_JOYSTICK_DOWN || type == RP_EVENT_JOYSTICK_UP;
    return is_of_control && !has_changed ? "a press or a release comes twice" : NULL;
}

static void end_row(const player *self, table_row *row)
{
    for (size_t i = 0; i < TABLE_COLUMNS; i++) {
        if (holds(self, i))
            row->cells[i] = CELL_HELD;
    }
    row->x = self->input.mouse_x;
    row->y = self->input.mouse_y;
    row->extra_x = self->input.motion_x - row->x;
    row->axis = self->axis;
}

const char *table_of_draft(table *self, const draft *input)
{
    *self = (table){.length = (size_t)input->length};
    player playing = {0};
    const input_entry *entries = input->entries.items;
    size_t i = 0;
    for (size_t row = 0; row < self->length; row++) {
        for (const size_t first = i; i < input->entries.count && entries[i].iteration == row; i++) {
            if (i > first && (entries[i].lag_ms || entries[i].offset_us < entries[i - 1].offset_us))
                return "an iteration is out of order";
            const char *fault = play_entry(&playing, &entries[i], &self->rows[row]);
            if (fault)
                return fault;
        }
        end_row(&playing, &self->rows[row]);
    }
    for (size_t j = 0; j < input->notes.count; j++) {
        const draft_note *note = &input->notes.items[j];
        if (note->iteration >= self->length || (j > 0 && note->iteration < note[-1].iteration))
            return "a note is out of place";
        self->rows[note->iteration].mark_count++;
    }
    return i < input->entries.count ? "an entry is out of place" : NULL;
}

void table_set(table *self, row_range rows, size_t column, bool is_held)
{
    for (uint64_t row = rows.first; row <= rows.last; row++)
        self->rows[row].cells[column] = is_held ? CELL_HELD : CELL_OFF;
}

void table_move(table *self, row_range rows, int32_t x, int32_t y)
{
    for (uint64_t row = rows.first; row <= rows.last; row++) {
        self->rows[row].x = x;
        self->rows[row].y = y;
    }
}

void table_insert(table *self, size_t row, size_t count)
{
    table_row added = row > 0 ? self->rows[row - 1] : (table_row){0};
    added.mark_count = 0;
    for (size_t i = 0; i < TABLE_COLUMNS; i++)
        added.cells[i] = added.cells[i] == CELL_HELD ? CELL_HELD : CELL_OFF;
    memmove(&self->rows[row + count], &self->rows[row], (self->length - row) * sizeof added);
    for (size_t i = 0; i < count; i++)
        self->rows[row + i] = added;
    self->length += count;
}

void table_delete(table *self, row_range rows)
{
    const size_t end = (size_t)rows.last + 1;
    table_row *heir = &self->rows[end < self->length ? end : rows.first - 1];
    for (uint64_t row = rows.first; row < end; row++)
        heir->mark_count += self->rows[row].mark_count;
    memmove(&self->rows[rows.first], &self->rows[end], (self->length - end) * sizeof *heir);
    self->length -= end - (size_t)rows.first;
}
