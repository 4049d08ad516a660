/* What playback shows beside the game: the engine's fields, and the recorded input. */
#include "gui/transport/bar.h"

#include "common/names.h"
#include "common/text.h"

#include <math.h>

enum { PANEL_WIDTH = 260, MOST_VALUES_OF_A_FIELD = 256, CHIP_HEIGHT = 26, POINTER_SIZE = 22 };

static size_t rows_of(const field *column)
{
    const size_t count = field_value_count(column);
    return count < MOST_VALUES_OF_A_FIELD ? count : MOST_VALUES_OF_A_FIELD;
}

static bool differs(const deck *played, const char *name)
{
    const verdict *failure = played->view.failure;
    if (!failure || deck_position(played) < played->failure_position)
        return false;
    for (size_t i = 0; i < failure->first.field_count; i++) {
        if (strcmp(failure->first.fields[i].name, name) == 0)
            return true;
    }
    return false;
}

static void field_row(const deck *played, ui *widgets, box row, const field *column, size_t index)
{
    char name[FIELD_NAME_SIZE];
    char value[FIELD_VALUE_SIZE];
    field_value_name(column, index, name);
    field_value_text(column, index, value);
    box value_area = cut_right(&row, fminf(ui_width(widgets, STYLE_SMALL, value), row.width / 2));
    ui_label_right(widgets, &value_area,
                   (ink){STYLE_SMALL, differs(played, name) ? COLOUR_BAD : COLOUR_TEXT}, value);
    cut_right(&row, SPACE_S);
    ui_label(widgets, row, INK_SMALL, name);
}

static void field_rows(transport_bar *self, ui *widgets, box area, const field_table *table,
                       size_t count)
{
    const box outside = ui_clip(widgets, area);
    box rest = ui_scroll(widgets, "fields", area, (float)count * LINE_HEIGHT, &self->fields_offset);
    for (size_t i = 0; i < table->count && rest.y < area.y + area.height; i++) {
        const size_t rows = rows_of(&table->items[i]);
        for (size_t index = 0; index < rows; index++) {
            const box row = cut_top(&rest, LINE_HEIGHT);
            if (box_overlap(row, area).height > 0)
                field_row(self->deck, widgets, row, &table->items[i], index);
        }
    }
    widgets->clip = outside;
}

void fields_panel(transport_bar *self, ui *widgets, box *room)
{
    static const char *const phases[] = {"INTRO", "ACTION", "IDLE", "PAUSE", "QUIT"};
    const pilot_view *view = &self->deck->view;
    const field_table *table = &view->running->sampler.state.table;
    size_t count = 0;
    for (size_t i = 0; i < table->count; i++)
        count += rows_of(&table->items[i]);

    box column = cut_right(room, PANEL_WIDTH);
    cut_right(room, SPACE_S);
    const box area = cut_top(&column, (float)(count + 1) * LINE_HEIGHT + SPACE_S + 2 * SPACE_M);
    floating_panel(widgets, area);
    box inside = box_inset(area, SPACE_M, SPACE_M);
    box heading = cut_top(&inside, LINE_HEIGHT);
    cut_top(&inside, SPACE_S);
    ui_label_right(widgets, &heading, (ink){STYLE_SMALL, COLOUR_ACCENT},
                   phases[view->loop->drawn_phase]);
    ui_label(widgets, heading, INK_STRONG, count > 0 ? "State" : "No fields");
    field_rows(self, widgets, inside, table, count);
}

static void chip(ui *widgets, box *row, const char *prefix, const char *name)
{
    char text[FIELD_NAME_SIZE];
    text_format(text, sizeof text, "%s%s", prefix, *name ? name : "?");
    const float width = fmaxf(ui_width(widgets, STYLE_SMALL, text) + 2 * SPACE_S, CHIP_HEIGHT);
    if (width > row->width)
        return;
    const box area = cut_left(row, width);
    cut_left(row, SPACE_XS);
    ui_fill(widgets, area, RADIUS, COLOUR_OVER_GAME);
    ui_outline(widgets, area, RADIUS, 1, COLOUR_ACCENT);
    ui_label_centred(widgets, area, (ink){STYLE_SMALL, COLOUR_TEXT}, text);
}

static void button_chips(ui *widgets, box *row, const char *prefix, control_kind kind,
                         uint32_t held)
{
    for (int32_t code = 0; code < RP_BUTTON_COUNT; code++) {
        if (held >> code & 1)
            chip(widgets, row, prefix, control_name(kind, code));
    }
}

static void pointer(const transport_bar *self, ui *widgets, const rp_input *controls)
{
    const box place = {self->picture.x + ((float)controls->mouse_x + 0.5f) * self->game_pixel_size,
                       self->picture.y + ((float)controls->mouse_y + 0.5f) * self->game_pixel_size,
                       0, 0};
    const bool moved = controls->mouse_x != 0 || controls->mouse_y != 0;
    if (!moved || box_holds(self->reach, place.x, place.y))
        return;
    ui_fill(widgets, box_centred(place, POINTER_SIZE, POINTER_SIZE), POINTER_SIZE,
            controls->mouse_buttons ? COLOUR_ACCENT : COLOUR_SELECTED);
    ui_icon(widgets, place, ICON_POINTER, POINTER_SIZE, COLOUR_TEXT);
}

void recorded_input(const transport_bar *self, ui *widgets, box room)
{
    const rp_input *controls = rp_controls(&self->deck->view.running->system);
    if (deck_is_seeking(self->deck))
        return;
    pointer(self, widgets, controls);

    box row = cut_bottom(&room, CHIP_HEIGHT);
    cut_left(&row, self->reach.x - row.x);
    for (int32_t key = 0; key < RP_KEY_COUNT; key++) {
        if (controls->keys[key])
            chip(widgets, &row, "", control_name(CONTROL_KEY, key));
    }
    button_chips(widgets, &row, "Mouse ", CONTROL_MOUSE_BUTTON, controls->mouse_buttons);
    for (size_t i = 0; i < RP_PAD_COUNT; i++)
        button_chips(widgets, &row, "Pad ", CONTROL_PAD_BUTTON, controls->pads[i].buttons);
}
