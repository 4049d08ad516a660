/* Gives each column the width of its name, and scrolls by whole rows and columns. */
#include "gui/editor/grid.h"

#include "common/text.h"
#include "gui/ui/widgets.h"

#include <math.h>

/* Names are not measured, since the panel's width is asked for outside a pass. */
enum { LETTER_WIDTH = 7, DIGIT_WIDTH = 8, NARROWEST_COLUMN = 26, POINTER_WIDTH = 72 };
enum { NARROWEST_NOTES = 72, WANTED_NOTES = 128, LEAST_DIGITS = 4, ROWS_AROUND = 3 };

control_words column_words(int32_t column)
{
    static const char *const short_names[][2] = {
        {"Left", "←"},          {"Right", "→"},           {"Up", "↑"},
        {"Down", "↓"},          {"dpleft", "←"},          {"dpright", "→"},
        {"dpup", "↑"},          {"dpdown", "↓"},          {"Escape", "Esc"},
        {"Backspace", "Back"},  {"Left Shift", "LShift"}, {"Right Shift", "RShift"},
        {"Left Ctrl", "LCtrl"}, {"Right Ctrl", "RCtrl"},  {"Left Alt", "LAlt"},
        {"Right Alt", "RAlt"},  {"leftshoulder", "LB"},   {"rightshoulder", "RB"},
        {"leftstick", "LS"},    {"rightstick", "RS"},
    };
    if (column == POINTER_COLUMN)
        return (control_words){"mouse", "position"};
    if (column == NOTES_COLUMN)
        return (control_words){"", "marks, events"};
    control_words words = control_to_words(column);
    for (size_t i = 0; i < COUNT_OF(short_names); i++) {
        if (strcmp(words.name, short_names[i][0]) == 0)
            text_copy(words.name, sizeof words.name, short_names[i][1]);
    }
    return words;
}

static float column_width(int32_t column)
{
    if (column == POINTER_COLUMN)
        return POINTER_WIDTH;
    const control_words words = column_words(column);
    float width = SPACE_S;
    for (size_t i = 0; words.name[i]; i = character_after(words.name, i))
        width += LETTER_WIDTH;
    return fmaxf(width, NARROWEST_COLUMN);
}

static float number_width(const input_editor *self)
{
    float digits = 0;
    for (uint64_t rest = self->edited.input.length; rest > 0; rest /= 10)
        digits++;
    return fmaxf(digits, LEAST_DIGITS) * DIGIT_WIDTH + 2 * SPACE_S;
}

static float width_of_columns(const input_editor *self, size_t first, size_t end)
{
    float width = 0;
    for (size_t i = first; i < end; i++)
        width += column_width(self->columns[i]);
    return width;
}

float grid_wanted_width(const input_editor *self)
{
    return number_width(self) + width_of_columns(self, 0, self->column_count - 1) + WANTED_NOTES +
           SPACE_M;
}

/* A row that is far away goes to the middle. */
static void reveal_row(input_editor *self)
{
    const uint64_t margin = self->page > 4 * (uint64_t)ROWS_AROUND ? ROWS_AROUND : 0;
    const uint64_t row = self->row;
    if (row + self->page < self->top || row > self->top + 2 * self->page)
        self->top = row > self->page / 2 ? row - self->page / 2 : 0;
    else if (row < self->top + margin)
        self->top = row > margin ? row - margin : 0;
    else if (row + margin >= self->top + self->page)
        self->top = row + margin + 1 - self->page;
}

static void scroll_rows(input_editor *self, ui *widgets, box *rows)
{
    const uint64_t length = self->edited.input.length;
    self->page = (uint64_t)fmaxf(rows->height / ROW_HEIGHT, 1);
    if (self->reveals_row)
        reveal_row(self);
    self->reveals_row = false;

    const uint64_t last_top = length > self->page ? length - self->page : 0;
    const float hidden = (float)last_top * ROW_HEIGHT;
    const float before = fminf((float)self->top * ROW_HEIGHT, hidden);
    float offset = before;
    ui_scroll(widgets, "The editor's rows", *rows, hidden + rows->height, &offset);
    if (fabsf(offset - before) >= 1)
        self->top = (uint64_t)llroundf(offset / ROW_HEIGHT);
    if (self->top > last_top)
        self->top = last_top;
    cut_right(rows, SPACE_M);
}

static void scroll_columns(input_editor *self, ui *widgets, box header, float room)
{
    const size_t count = self->column_count - 1;
    if (ui_hovers(widgets, header) && ui_take(widgets, UI_WHEEL)) {
        if (widgets->event.amount < 0)
            self->first_column++;
        else if (widgets->event.amount > 0 && self->first_column > 0)
            self->first_column--;
    }
    if (self->reveals_column && self->column < count) {
        if (self->first_column > self->column)
            self->first_column = self->column;
        while (self->first_column < self->column &&
               width_of_columns(self, self->first_column, self->column + 1) > room)
            self->first_column++;
    }
    self->reveals_column = false;
    while (self->first_column > 0 &&
           (self->first_column >= count ||
            width_of_columns(self, self->first_column - 1, count) <= room))
        self->first_column--;
}

grid grid_lay_out(input_editor *self, ui *widgets, box area)
{
    grid laid = {.number_width = number_width(self)};
    laid.header = cut_top(&area, HEADER_HEIGHT);
    laid.rows = area;
    scroll_rows(self, widgets, &laid.rows);

    box rest = laid.rows;
    cut_left(&rest, laid.number_width);
    scroll_columns(self, widgets, laid.header, rest.width - NARROWEST_NOTES);
    for (size_t i = self->first_column;
         i + 1 < self->column_count && laid.column_count + 1 < MAX_GRID_COLUMNS; i++) {
        const float width = column_width(self->columns[i]);
        if (laid.column_count > 0 && width > rest.width - NARROWEST_NOTES)
            break;
        const box cell = cut_left(&rest, width);
        laid.columns[laid.column_count++] = (grid_column){i, self->columns[i], cell.x, cell.width};
    }
    laid.columns[laid.column_count++] =
        (grid_column){self->column_count - 1, NOTES_COLUMN, rest.x, rest.width};
    return laid;
}

bool grid_hides_columns(const grid *laid)
{
    const grid_column *notes = &laid->columns[laid->column_count - 1];
    return laid->column_count > 1 && notes[-1].place + 1 < notes->place;
}
