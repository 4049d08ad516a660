/* Lays out a heading, a value or a line of memory, and only those that are in view. */
#include "gui/watch/row_view.h"

#include "common/text.h"
#include "gui/ui/widgets.h"

#include <inttypes.h>
#include <math.h>

#define CHANGED_GROUND 0x28E9BD68u
#define DIFFERING_GROUND 0x38F4746Eu

enum { PIN_WIDTH = 18, PIN_HEAD = 7, ADDRESS_WIDTH = 68, CELL_RADIUS = 4, SMALL_ICON = 14 };

static bool is_pinned(const row_view *self, watched_value value)
{
    for (size_t i = 0; i < self->rows->pin_count; i++) {
        const row_run *pin = &self->rows->runs.items[i];
        if (pin->of == value.of && pin->first == value.index)
            return true;
    }
    return false;
}

static void draw_pin(ui *widgets, box area, colour paint)
{
    const box middle = box_centred(area, PIN_HEAD, PIN_HEAD);
    ui_fill(widgets, (box){middle.x, middle.y - 2, PIN_HEAD, PIN_HEAD}, PIN_HEAD / 2.0f, paint);
    ui_fill(widgets, (box){middle.x + (PIN_HEAD - 1) / 2.0f, middle.y + 3, 1, PIN_HEAD}, 0, paint);
}

/* Draws the ground of a value, and selects it on a press. True where it is selected or hovered. */
static bool take_value(row_view *self, box area, size_t number, size_t column)
{
    ui *widgets = self->widgets;
    if (ui_take_press(widgets, ui_name("watched value"), area))
        selection_set(self->selected, self->rows, number, column);
    const bool is_selected = self->selected->row == number && self->selected->column == column;
    const bool is_hovered = ui_hovers(widgets, area);
    const box face = box_inset(area, 0, 1);
    if (is_selected || is_hovered)
        ui_fill(widgets, face, CELL_RADIUS, is_selected ? COLOUR_SELECTED : COLOUR_HOVER);
    if (is_selected && self->view->has_keyboard)
        ui_outline(widgets, face, CELL_RADIUS, 1, COLOUR_ACCENT);
    return is_selected || is_hovered;
}

/* Returns the colour of a small button at the end of a row. A press on it is the row's too. */
static colour offer(row_view *self, box area, bool was_pressed, value_request request,
                    const char *tip)
{
    if (!ui_hovers(self->widgets, area))
        return COLOUR_MUTED;
    self->widgets->tip = tip;
    self->widgets->tip_anchor = area;
    if (was_pressed)
        self->asked = request;
    return COLOUR_TEXT;
}

/* Cuts the two buttons off the ends of a row. */
static void value_buttons(row_view *self, box *rest, watch_row row, size_t number)
{
    ui *widgets = self->widgets;
    const bool was_pressed = widgets->event.kind == UI_PRESS;
    const bool is_lit = take_value(self, *rest, number, 0);
    const box pin = cut_left(rest, PIN_WIDTH);
    const bool pinned = row.run->kind == RUN_PIN || is_pinned(self, row.first);
    const colour paint = offer(self, pin, was_pressed, ASKED_PIN, pinned ? "Unpin" : "Pin");
    if (pinned || is_lit)
        draw_pin(widgets, pin, pinned ? COLOUR_ACCENT : paint);

    const box tick = cut_right(rest, self->view->can_expect ? WATCH_ROW_HEIGHT : SPACE_S);
    if (self->view->can_expect && row.first.of && is_lit)
        ui_icon(widgets, tick, ICON_CHECK, SMALL_ICON,
                offer(self, tick, was_pressed, ASKED_EXPECT, "Expect this value here"));
}

/* Cuts a text off the right of a row. It leaves `wanted` to the rest, or at least half. */
static void label_beside(ui *widgets, box *rest, float wanted, colour paint, const char *text)
{
    const float room = fmaxf(rest->width - wanted, rest->width / 2);
    const float width = fminf(ui_width(widgets, STYLE_SMALL, text), room);
    ui_label(widgets, cut_right(rest, width), (ink){STYLE_SMALL, paint}, text);
    cut_right(rest, SPACE_XS);
}

/* Cuts the new and the old value off a row, and leaves room for the name: all it needs, or half. */
static void draw_value(ui *widgets, box *rest, const char *name, colour paint, const char *text,
                       const char *old)
{
    const float for_name = fminf(ui_width(widgets, STYLE_SMALL, name) + SPACE_S, rest->width / 2);
    const float for_old = old ? ui_width(widgets, STYLE_SMALL, old) + SPACE_XL : 0;
    const box name_area = cut_left(rest, for_name);
    label_beside(widgets, rest, for_old, paint, text);
    if (old) {
        label_beside(widgets, rest, 0, COLOUR_FAINT, "→");
        label_beside(widgets, rest, 0, COLOUR_MUTED, old);
    }
    rest->x = name_area.x;
    rest->width += name_area.width - SPACE_XS;
}

static void value_row(row_view *self, box rest, watch_row row, size_t number)
{
    ui *widgets = self->widgets;
    const watched_value value = row.first;
    const field *before = value.of ? field_before(self->view, value.of) : NULL;
    const bool has_changed = before && value_has_changed(value, before);
    const bool differs = row_list_difference(self->rows, value) != NULL;
    char name[FIELD_NAME_SIZE];
    char text[FIELD_VALUE_SIZE] = "missing";
    row_value_name(row, 0, name);
    if (value.of)
        value_text(value, text);
    value_buttons(self, &rest, row, number);

    char old[FIELD_VALUE_SIZE];
    colour paint = value.of ? COLOUR_TEXT : COLOUR_FAINT;
    if (has_changed) {
        value_text((watched_value){before, value.index}, old);
        paint = COLOUR_WARNING;
    }
    draw_value(widgets, &rest, name, differs ? COLOUR_BAD : paint, text, has_changed ? old : NULL);
    ui_label(widgets, rest, (ink){STYLE_SMALL, differs ? COLOUR_BAD : COLOUR_MUTED}, name);
}

static void byte_cell(row_view *self, box cell, watched_value value, const field *before)
{
    ui *widgets = self->widgets;
    const unsigned byte = (unsigned)field_bits(value.of, value.index);
    colour paint = byte == 0 ? COLOUR_FAINT : COLOUR_TEXT;
    const bool differs = row_list_difference(self->rows, value) != NULL;
    if (differs || value_has_changed(value, before)) {
        paint = differs ? COLOUR_BAD : COLOUR_WARNING;
        ui_fill(widgets, box_inset(cell, 1, 2), CELL_RADIUS,
                differs ? DIFFERING_GROUND : CHANGED_GROUND);
    }
    char digits[sizeof "ff"];
    text_format(digits, sizeof digits, "%02x", byte);
    ui_label_centred(widgets, cell, (ink){STYLE_SMALL, paint}, digits);
    if (is_pinned(self, value))
        ui_fill(widgets,
                (box){cell.x + SPACE_XS, cell.y + cell.height - 4, cell.width - SPACE_S, 1}, 0,
                COLOUR_ACCENT);
}

static void memory_row(row_view *self, box rest, watch_row row, size_t number)
{
    char address[sizeof "ffffffffffffffff"];
    const uint64_t start = memory_start(row.first.of);
    const int digits = start + row.run->count > UINT16_MAX + 1 ? 6 : 4;
    text_format(address, sizeof address, "%0*" PRIx64, digits, start + row.first.index);
    box margin = cut_left(&rest, ADDRESS_WIDTH);
    cut_right(&margin, SPACE_XS);
    ui_label_right(self->widgets, &margin, INK_SMALL, address);

    const field *before = field_before(self->view, row.first.of);
    const float width = floorf(rest.width / BYTES_IN_ROW);
    for (size_t column = 0; column < row.count; column++) {
        const box cell = cut_left(&rest, width);
        take_value(self, cell, number, column);
        byte_cell(self, cell, (watched_value){row.first.of, row.first.index + column}, before);
    }
}

static void heading_row(ui *widgets, box rest, const row_run *run)
{
    rest = box_inset(rest, SPACE_XS, 0);
    ui_fill(widgets, cut_bottom(&rest, 1), 0, COLOUR_LINE);
    if (run->of) {
        char size[FIELD_VALUE_SIZE];
        text_format(size, sizeof size, "%zu bytes", run->of->data.size);
        ui_label_right(widgets, &rest, (ink){STYLE_SMALL, COLOUR_FAINT}, size);
    }
    ui_label(widgets, rest, (ink){STYLE_SMALL, COLOUR_TEXT}, run->name);
}

/* A row brings its heading along, and one from far below comes to the middle. */
static void reveal_selection(row_view *self, size_t first, size_t count, size_t page, size_t *top)
{
    row_selection *selected = self->selected;
    if (!selected->needs_reveal || selected->row < first || selected->row - first >= count)
        return;
    const size_t row = selected->row - first;
    const bool has_heading = row > 0 && row_list_at(self->rows, selected->row - 1).count == 0;
    if (row >= *top + 2 * page)
        *top = row - page / 2;
    if (row - has_heading < *top)
        *top = row - has_heading;
    if (row >= *top + page)
        *top = row + 1 - page;
    selected->needs_reveal = false;
}

void row_view_draw(row_view *self, const char *name, box area, size_t first, size_t count,
                   size_t *top)
{
    const size_t page = (size_t)(area.height / WATCH_ROW_HEIGHT);
    if (page == 0)
        return;
    reveal_selection(self, first, count, page, top);

    /* The position is kept in rows, since a float cannot count the points of megabytes. */
    area.height = (float)(page * WATCH_ROW_HEIGHT);
    const size_t lowest = count > page ? count - page : 0;
    const float offset = (float)(*top * WATCH_ROW_HEIGHT);
    float scrolled = offset;
    ui_scroll(self->widgets, name, area, (float)(count * WATCH_ROW_HEIGHT), &scrolled);
    if (scrolled != offset)
        *top = (size_t)llround((double)scrolled / WATCH_ROW_HEIGHT);
    if (*top > lowest)
        *top = lowest;

    cut_right(&area, SPACE_M);
    for (size_t i = *top; i < count && i < *top + page; i++) {
        const watch_row row = row_list_at(self->rows, first + i);
        const box place = cut_top(&area, WATCH_ROW_HEIGHT);
        if (row.run->kind == RUN_HEADING)
            heading_row(self->widgets, place, row.run);
        else if (row.run->kind == RUN_MEMORY)
            memory_row(self, place, row, first + i);
        else
            value_row(self, place, row, first + i);
    }
}
