/* Draws the headings, and each row in view. A held control is a bar, and a tap is a dot. */
#include "gui/editor/roll.h"

#include "common/text.h"
#include "gui/editor/roll_mouse.h"
#include "gui/editor/row_text.h"
#include "gui/ui/widgets.h"

#include <inttypes.h>
#include <math.h>

#define COLOUR_OF_DIVERGENCE 0x38F4746Eu
#define COLOUR_OF_RULE 0xFF22262Du
#define INK_FAINT ((ink){STYLE_SMALL, COLOUR_FAINT})
#define INK_SMALL_BRIGHT ((ink){STYLE_SMALL, COLOUR_TEXT})

enum { BAR_WIDTH = 14, DOT_SIZE = 8, BAR_GAP = 3, SIGN_SIZE = 12, CELL_TEXT_SIZE = 48 };
enum { ROWS_PER_RULE = 10 };

static void draw_devices(ui *widgets, const grid *laid, box line)
{
    for (size_t first = 0, end = 0; first + 1 < laid->column_count; first = end) {
        const control_words words = column_words(laid->columns[first].column);
        while (end + 1 < laid->column_count &&
               strcmp(column_words(laid->columns[end].column).device, words.device) == 0)
            end++;
        const float x = laid->columns[first].x;
        const box span = {x, line.y, laid->columns[end].x - x, line.height};
        ui_label_centred(widgets, span, INK_FAINT, words.device);
        ui_fill(widgets, (box){x + BAR_GAP, line.y + line.height, span.width - 2 * BAR_GAP, 1}, 0,
                COLOUR_LINE);
    }
}

/* They stand above the numbers, where some columns are out of view. */
static void pass_column_buttons(input_editor *self, ui *widgets, const grid *laid)
{
    if (self->first_column == 0 && !grid_hides_columns(laid))
        return;
    box rest = box_inset(laid->header, 0, SPACE_XS);
    const button back = {"‹", .look = LOOK_QUIET, .tip = "Columns to the left",
                         .disabled = self->first_column == 0};
    const button on = {"›", .look = LOOK_QUIET, .tip = "Columns to the right",
                       .disabled = !grid_hides_columns(laid)};
    self->first_column -= ui_button(widgets, cut_left(&rest, laid->number_width / 2), back);
    self->first_column += ui_button(widgets, cut_left(&rest, laid->number_width / 2), on);
}

static void draw_header(const input_editor *self, ui *widgets, const grid *laid)
{
    box names = laid->header;
    draw_devices(widgets, laid, cut_top(&names, HEADER_HEIGHT - LINE_HEIGHT - 1));
    for (const grid_column *column = laid->columns; column < laid->columns + laid->column_count;
         column++) {
        const ink pen = column->place == self->column ? INK_SMALL_BRIGHT : INK_SMALL;
        const control_words words = column_words(column->column);
        if (column->column == NOTES_COLUMN)
            ui_label(widgets, box_inset(grid_cell(names, column), SPACE_S, 0), pen, words.name);
        else
            ui_label_centred(widgets, grid_cell(names, column), pen, words.name);
    }
}

static bool has_row(row_range rows, uint64_t row)
{
    return row >= rows.first && row <= rows.last;
}

static void draw_control(const input_editor *self, ui *widgets, const input_row *row,
                         const grid_column *column, box cell)
{
    const int32_t control = column->column;
    const bool is_dragged = self->drag >= DRAG_SET && column->place == self->column &&
                            has_row(rows_between(self->anchor, self->drag_row), row->iteration);
    box bar = box_centred(cell, BAR_WIDTH, cell.height);
    if (is_dragged) {
        ui_fill(widgets, bar, 0, self->drag == DRAG_SET ? COLOUR_TEXT : COLOUR_LINE);
    } else if (control_set_has(&row->after.held, control)) {
        if (control_set_has(&row->pressed, control))
            cut_top(&bar, BAR_GAP);
        ui_fill(widgets, bar, 0, COLOUR_ACCENT);
    } else if (row_shows(row, control)) {
        ui_fill(widgets, box_centred(cell, DOT_SIZE, DOT_SIZE), DOT_SIZE / 2.0f, COLOUR_ACCENT);
    }
}

static void draw_pointer(ui *widgets, const input_row *row, box cell)
{
    char text[CELL_TEXT_SIZE];
    const bool has_moved = row->after.x != row->before.x || row->after.y != row->before.y;
    text_format(text, sizeof text, "%" PRId32 ", %" PRId32, row->after.x, row->after.y);
    ui_label_centred(widgets, cell, has_moved ? INK_SMALL_BRIGHT : INK_FAINT, text);
}

static void draw_sign(ui *widgets, box *rest, icon sign, colour paint)
{
    ui_icon(widgets, cut_left(rest, SIGN_SIZE), sign, SIGN_SIZE, paint);
    cut_left(rest, SPACE_XS);
}

static void draw_notes(input_editor *self, ui *widgets, const input_row *row, box cell)
{
    static const struct {
        icon icon;
        colour colour;
    } looks[] = {
        [SIGN_MARK] = {ICON_FLAG, COLOUR_WARNING},
        [SIGN_EXPECTATION] = {ICON_CHECK, COLOUR_GOOD},
        [SIGN_EVENT] = {ICON_NONE, COLOUR_MUTED},
    };
    const row_sign sign = row_describe(&self->edited.input, row, &self->text);
    cut_left(&cell, SPACE_S);
    if (row->iteration + 1 == self->failure_position) {
        draw_sign(widgets, &cell, ICON_WARNING, COLOUR_BAD);
        if (sign == SIGN_NONE)
            ui_label(widgets, cell, (ink){STYLE_SMALL, COLOUR_BAD}, "diverges");
    }
    if (sign == SIGN_NONE)
        return;
    if (looks[sign].icon)
        draw_sign(widgets, &cell, looks[sign].icon, looks[sign].colour);
    ui_label(widgets, cell, (ink){STYLE_SMALL, looks[sign].colour}, buffer_text(&self->text));
}

static void draw_ground(const input_editor *self, ui *widgets, uint64_t iteration, box area)
{
    const row_range selected =
        self->drag >= DRAG_SET ? (row_range){self->row, self->row} : editor_selection(self);
    if (iteration % ROWS_PER_RULE == 0)
        ui_fill(widgets, (box){area.x, area.y, area.width, 1}, 0, COLOUR_LINE);
    if (iteration + 1 == self->failure_position)
        ui_fill(widgets, area, 0, COLOUR_OF_DIVERGENCE);
    if (has_row(selected, iteration))
        ui_fill(widgets, area, 0, COLOUR_SELECTED);
    else if (ui_hovers(widgets, area))
        ui_fill(widgets, area, 0, COLOUR_HOVER);
}

static void draw_row(input_editor *self, ui *widgets, const grid *laid, const input_row *row,
                     box area, colour cursor)
{
    draw_ground(self, widgets, row->iteration, area);
    char number[CELL_TEXT_SIZE];
    text_format(number, sizeof number, "%" PRIu64, row->iteration);
    box gutter = {area.x, area.y, laid->number_width - SPACE_S, area.height};
    ui_label_right(widgets, &gutter, row->iteration == self->row ? INK_SMALL_BRIGHT : INK_SMALL,
                   number);

    for (const grid_column *column = laid->columns; column < laid->columns + laid->column_count;
         column++) {
        const box cell = grid_cell(area, column);
        if (column->column == NOTES_COLUMN)
            draw_notes(self, widgets, row, cell);
        else if (column->column == POINTER_COLUMN)
            draw_pointer(widgets, row, cell);
        else
            draw_control(self, widgets, row, column, cell);
        if (row->iteration == self->row && column->place == self->column)
            ui_outline(widgets, cell, BAR_GAP, 1, cursor);
    }
}

/* Beside the scroll bar, so that it shows from anywhere. */
static void draw_divergence_tick(const input_editor *self, ui *widgets, box rows)
{
    const uint64_t length = self->edited.input.length;
    if (self->failure_position == 0 || self->failure_position > length || length <= self->page)
        return;
    const float share = (float)self->failure_position / (float)length;
    ui_fill(widgets, (box){rows.x + rows.width, rows.y + share * (rows.height - 2), SPACE_M, 2}, 0,
            COLOUR_BAD);
}

void roll_pass(input_editor *self, ui *widgets, box area, bool has_keyboard)
{
    box ground = area;
    cut_top(&ground, HEADER_HEIGHT);
    ui_fill(widgets, ground, 0, COLOUR_SUNKEN);
    const grid laid = grid_lay_out(self, widgets, area);
    roll_take_mouse(self, widgets, &laid);
    pass_column_buttons(self, widgets, &laid);
    draw_header(self, widgets, &laid);
    draw_divergence_tick(self, widgets, laid.rows);

    const box outside = ui_clip(widgets, laid.rows);
    for (size_t i = 0; i < laid.column_count; i++)
        ui_fill(widgets, (box){laid.columns[i].x, laid.rows.y, 1, laid.rows.height}, 0,
                COLOUR_OF_RULE);
    const draft *input = &self->edited.input;
    box line = {laid.rows.x, laid.rows.y, laid.rows.width, ROW_HEIGHT};
    for (input_row row = editing_row(&self->edited, self->top);
         row.iteration < input->length && row.iteration <= self->top + self->page;
         row_advance(&row, input)) {
        draw_row(self, widgets, &laid, &row, line, has_keyboard ? COLOUR_TEXT : COLOUR_FAINT);
        line.y += ROW_HEIGHT;
    }
    widgets->clip = outside;
}
