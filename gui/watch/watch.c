/* Lays out the watch: the filter, the pins, the list, and what is known of the selected value. */
#include "gui/watch/watch.h"

#include "common/input.h"
#include "common/text.h"
#include "gui/ui/text_field.h"
#include "gui/ui/widgets.h"
#include "gui/watch/row_view.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#define FILTER_NAME "watch filter"

enum { DETAIL_LINES = 3 };
enum { KEY_PAD_FIRST = 84, KEY_PAD_LAST = 100 };
enum { DETAILS_HEIGHT = DETAIL_LINES * LINE_HEIGHT + CONTROL_HEIGHT + 2 * SPACE_S + SPACE_M };

static bool has_values(const field_table *table)
{
    for (size_t i = 0; table && i < table->count; i++) {
        if (table->items[i].data.size > 0)
            return true;
    }
    return false;
}

static void explain_no_fields(ui *widgets, box rest)
{
    rest = box_inset(rest, SPACE_XS, SPACE_S);
    ui_paragraph(widgets, &rest, INK_BODY, "This game shows no fields.");
    cut_top(&rest, SPACE_S);
    ui_paragraph(widgets, &rest, INK_MUTED,
                 "Record it with --watch NAME to see one of its variables. That needs a build "
                 "with debug information.");
    cut_top(&rest, SPACE_S);
    ui_paragraph(widgets, &rest, INK_MUTED,
                 "Or give the game a state function, with the hooks of reprise/state.h.");
}

static void make_rows(watch_panel *self, const watch_view *view)
{
    row_list_make(&self->rows, view, &self->pins, self->filter.text, self->only_changed);
    selection_find(&self->selected, &self->rows, self->rows.pin_count + self->first_row);
}

/* A filter selects the first value that it finds, and that stays selected once it is cleared. */
static void follow_filter(watch_panel *self, const watch_view *view)
{
    self->filter.changed = false;
    self->first_row = 0;
    make_rows(self, view);
    if (*self->filter.text && self->rows.count > self->rows.pin_count)
        selection_set(&self->selected, &self->rows, self->rows.pin_count, 0);
    self->selected.needs_reveal = true;
}

static void changed_switch(watch_panel *self, ui *widgets, box *row, const watch_view *view)
{
    const button changed = {"Changed", .look = self->only_changed ? LOOK_PRIMARY : LOOK_PLAIN,
                            .tip = "List only what has just changed (Ctrl+D)",
                            .shortcut = view->has_keyboard ? CTRL + RP_KEY_LETTER('D') : 0};
    if (ui_button_right(widgets, row, changed)) {
        self->only_changed = !self->only_changed;
        self->filter.changed = true;
    }
}

static void filter_field(watch_panel *self, ui *widgets, box area, const watch_view *view)
{
    if (view->has_keyboard && *self->filter.text && ui_take_key(widgets, RP_KEY_ESCAPE)) {
        editor_set(&self->filter, "");
        self->filter.changed = true;
    }
    ui_text_field(widgets, area,
                  (text_field){FILTER_NAME, "Filter by name or address", ICON_SEARCH},
                  &self->filter);
}

static void draw_rows(watch_panel *self, row_view *shown, box rest)
{
    const size_t pins = self->rows.pin_count;
    const size_t others = self->rows.count - pins;
    if (pins > 0) {
        const float most = fmaxf(floorf(rest.height / 2 / WATCH_ROW_HEIGHT), 1);
        row_view_draw(shown, "watch pins",
                      cut_top(&rest, fminf((float)pins, most) * WATCH_ROW_HEIGHT), 0, pins,
                      &self->first_pin);
        box gap = cut_top(&rest, SPACE_S + 1);
        cut_right(&gap, SPACE_M);
        ui_fill(shown->widgets, box_inset(gap, SPACE_XS, SPACE_XS), 0, COLOUR_LINE);
    }
    if (others > 0) {
        row_view_draw(shown, "watch values", rest, pins, others, &self->first_row);
        return;
    }
    rest = box_inset(rest, SPACE_XS, SPACE_XS);
    ui_paragraph(shown->widgets, &rest, INK_MUTED,
                 !self->only_changed  ? "No value matches the filter."
                 : *self->filter.text ? "No value that matches has just changed."
                                      : "No value has just changed.");
}

static void describe_value(const watch_panel *self, ui *widgets, box rest, const watch_view *view,
                           watched_value value)
{
    char text[FIELD_VALUE_SIZE];
    char line[2 * FIELD_VALUE_SIZE] = "";
    box row = cut_top(&rest, LINE_HEIGHT);
    const field *before = field_before(view, value.of);
    if (value_has_changed(value, before)) {
        value_text((watched_value){before, value.index}, text);
        text_format(line, sizeof line, "was %s", text);
    }
    value_text(value, text);
    if (value.of->kind == FIELD_BYTES)
        text_append(text, sizeof text, " (0x%02" PRIx64 ")", field_bits(value.of, value.index));
    const float room =
        fmaxf(row.width - ui_width(widgets, STYLE_BODY, line) - SPACE_S, row.width / 2);
    ui_label(widgets, cut_left(&row, fminf(ui_width(widgets, STYLE_BODY, text), room)), INK_BODY,
             text);
    cut_left(&row, SPACE_S);
    ui_label(widgets, row, (ink){STYLE_BODY, COLOUR_WARNING}, line);

    const differing_value *differing = row_list_difference(&self->rows, value);
    if (differing) {
        text_format(line, sizeof line, "Recorded after iteration %" PRIu64 ": %s",
                    differing->iteration, differing->recorded);
        ui_label(widgets, rest, (ink){STYLE_SMALL, COLOUR_BAD}, line);
    }
}

/* The selected value, whose `of` is NULL for a pin that the game lacks. There must be rows. */
static watched_value selected_value(const watch_panel *self, char name[FIELD_NAME_SIZE])
{
    const watch_row row = row_list_at(&self->rows, self->selected.row);
    row_value_name(row, self->selected.column, name);
    return (watched_value){row.first.of, row.first.index + self->selected.column};
}

static void draw_details(const watch_panel *self, row_view *shown, box rest)
{
    ui *widgets = shown->widgets;
    const watch_view *view = shown->view;
    char name[FIELD_NAME_SIZE];
    const watched_value value = selected_value(self, name);
    ui_fill(widgets, cut_top(&rest, 1), 0, COLOUR_LINE);
    rest = box_inset(rest, SPACE_M, 0);
    cut_top(&rest, SPACE_S);
    cut_bottom(&rest, SPACE_M);
    box buttons = cut_bottom(&rest, CONTROL_HEIGHT);
    ui_label(widgets, cut_top(&rest, LINE_HEIGHT), INK_STRONG, name);
    if (value.of)
        describe_value(self, widgets, cut_top(&rest, 2 * LINE_HEIGHT), view, value);

    const button pin = {string_list_has(&self->pins, name) ? "Unpin" : "Pin",
                        .tip = "Keep this value at the top (Return)",
                        .shortcut = view->has_keyboard ? RP_KEY_RETURN : 0};
    const button expect = {"Expect", ICON_CHECK,
                           .tip = "Expect this value in this iteration (Ctrl+Return)",
                           .shortcut = view->has_keyboard ? CTRL + RP_KEY_RETURN : 0,
                           .disabled = !view->can_expect || !value.of};
    const float width = (buttons.width - SPACE_S) / 2;
    if (ui_button(widgets, cut_left(&buttons, width), pin))
        shown->asked = ASKED_PIN;
    if (ui_button(widgets, cut_right(&buttons, width), expect))
        shown->asked = ASKED_EXPECT;
}

static void toggle_pin(string_list *pins, const char *name)
{
    for (size_t i = 0; i < pins->count; i++) {
        if (strcmp(pins->items[i], name) != 0)
            continue;
        free(pins->items[i]);
        memmove(&pins->items[i], &pins->items[i + 1], (--pins->count - i) * sizeof *pins->items);
        return;
    }
    (void)string_list_add(pins, name);
}

static watched_value carry_out(watch_panel *self, const watch_view *view, value_request asked)
{
    char name[FIELD_NAME_SIZE];
    const watched_value value = selected_value(self, name);
    const size_t row = self->selected.row;
    const bool is_among_pins = row < self->rows.pin_count;
    selection_set(&self->selected, &self->rows, row, self->selected.column);
    if (asked == ASKED_EXPECT)
        return value;
    toggle_pin(&self->pins, name);
    make_rows(self, view);
    if (is_among_pins && self->rows.count > 0)
        selection_set(&self->selected, &self->rows, row, 0);
    return (watched_value){0};
}

static watched_value show_fields(watch_panel *self, ui *widgets, box area, box title,
                                 const watch_view *view)
{
    const box details = cut_bottom(&area, DETAILS_HEIGHT);
    const box filter = box_inset(cut_top(&area, CONTROL_HEIGHT), SPACE_M, 0);
    cut_top(&area, SPACE_S);
    cut_left(&area, SPACE_S);

    make_rows(self, view);
    const size_t rows_in_view = (size_t)(area.height / WATCH_ROW_HEIGHT);
    const size_t pins = self->rows.pin_count;
    const size_t page =
        pins < rows_in_view / 2 ? rows_in_view - pins - (pins > 0) : rows_in_view / 2;
    if (view->has_keyboard)
        selection_take_keys(&self->selected, &self->rows, widgets, page, *self->filter.text);
    changed_switch(self, widgets, &title, view);
    filter_field(self, widgets, filter, view);
    if (self->filter.changed)
        follow_filter(self, view);

    row_view shown = {widgets, view, &self->rows, &self->selected, ASKED_NOTHING};
    draw_rows(self, &shown, area);
    if (self->rows.count > 0)
        draw_details(self, &shown, details);
    return shown.asked == ASKED_NOTHING ? (watched_value){0} : carry_out(self, view, shown.asked);
}

/* What is typed meanwhile counts once they are there. */
static void await_fields(watch_panel *self, ui *widgets, box area, box title,
                         const watch_view *view)
{
    changed_switch(self, widgets, &title, view);
    filter_field(self, widgets, box_inset(cut_top(&area, CONTROL_HEIGHT), SPACE_M, 0), view);
}

/* Such a key comes before its text, and must not be one of the caller's shortcuts as well. */
static void take_typing_key(ui *widgets)
{
    const int32_t key = widgets->event.chord & ~SHIFT;
    const bool types = key <= KEY_SLASH || (key >= KEY_PAD_FIRST && key <= KEY_PAD_LAST);
    if (types && key != RP_KEY_TAB && key != RP_KEY_ESCAPE)
        ui_take(widgets, UI_KEY);
}

watched_value watch_pass(watch_panel *self, ui *widgets, box area, const watch_view *view)
{
    /* Typing always goes to the filter, and each button has a key, so the panel needs no Tab. */
    const ui_id focus = widgets->focus;
    const size_t focusable_count = widgets->focusable.count;
    widgets->focus = view->has_keyboard ? ui_name(FILTER_NAME) : 0;
    const box outside = ui_clip(widgets, area);

    ui_fill(widgets, area, 0, COLOUR_PANEL);
    const box title = box_inset(cut_top(&area, CONTROL_HEIGHT + 2 * SPACE_S), SPACE_M, SPACE_S);
    ui_label(widgets, title, INK_STRONG, "Watch");
    watched_value wanted = {0};
    if (has_values(view->fields))
        wanted = show_fields(self, widgets, area, title, view);
    else if (view->awaits_fields)
        await_fields(self, widgets, area, title, view);
    else
        explain_no_fields(widgets, box_inset(area, SPACE_S, 0));
    if (view->has_keyboard)
        take_typing_key(widgets);

    widgets->clip = outside;
    widgets->focusable.count = focusable_count;
    widgets->focus = focus;
    return wanted;
}

void watch_clear(watch_panel *self)
{
    string_list_clear(&self->pins);
    row_list_clear(&self->rows);
    *self = (watch_panel){0};
}
