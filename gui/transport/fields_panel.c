/* The panel that shows the engine's phase and fields in playback. */
#include "gui/transport/bar_parts.h"

#include <math.h>

enum { PANEL_WIDTH = 260, MOST_VALUES_OF_A_FIELD = 256 };

static size_t rows_of(const field *column)
{
    const size_t count = field_value_count(column);
    return count < MOST_VALUES_OF_A_FIELD ? count : MOST_VALUES_OF_A_FIELD;
}

static bool differs(const navigation *replay, const char *name)
{
    const verdict *failure = replay->view.failure;
    if (!failure || navigation_position(replay) < replay->failure_position)
        return false;
    for (size_t i = 0; i < failure->first.field_count; i++) {
        if (strcmp(failure->first.fields[i].name, name) == 0)
            return true;
    }
    return false;
}

static void field_row(const navigation *replay, ui *widgets, box row, const field *column,
                      size_t index)
{
    char name[FIELD_NAME_SIZE];
    char value[FIELD_VALUE_SIZE];
    field_value_name(column, index, name);
    field_value_text(column, index, value);
    const float room =
        fmaxf(row.width - ui_width(widgets, STYLE_SMALL, name) - SPACE_S, row.width / 2);
    box value_area = cut_right(&row, fminf(ui_width(widgets, STYLE_SMALL, value), room));
    ui_label_right(widgets, &value_area,
                   (ink){STYLE_SMALL, differs(replay, name) ? COLOUR_BAD : COLOUR_TEXT}, value);
    cut_right(&row, SPACE_S);
    ui_label(widgets, row, INK_SMALL, name);
}

/* Cuts the rows of the single values, or of the arrays and lists, from `rest`. */
static void field_rows(const navigation *replay, ui *widgets, box *rest, bool single)
{
    const field_table *table = &replay->view.status.sampled->state.table;
    for (size_t i = 0; i < table->count; i++) {
        const field *column = &table->items[i];
        const size_t rows = rows_of(column);
        for (size_t index = 0; (rows == 1) == single && index < rows; index++) {
            const box row = cut_top(rest, LINE_HEIGHT);
            if (box_overlap(row, widgets->clip).height > 0)
                field_row(replay, widgets, row, column, index);
        }
    }
}

/* Single values come first, or they would be lost among thousands. */
static void scrolled_rows(transport_bar *self, ui *widgets, box area, size_t count)
{
    const float page = floorf(area.height / LINE_HEIGHT) * LINE_HEIGHT;
    if (ui_take_key(widgets, SHIFT + RP_KEY_DOWN))
        self->fields_offset += page;
    if (ui_take_key(widgets, SHIFT + RP_KEY_UP))
        self->fields_offset -= page;

    const box outside = ui_clip(widgets, area);
    box rest = ui_scroll(widgets, "fields", area, (float)count * LINE_HEIGHT, &self->fields_offset);
    field_rows(self->navigation, widgets, &rest, true);
    field_rows(self->navigation, widgets, &rest, false);
    widgets->clip = outside;
}

void fields_panel(transport_bar *self, ui *widgets, box *room)
{
    static const char *const phases[] = {"INTRO", "ACTION", "IDLE", "PAUSE", "QUIT"};
    const vm_view *view = &self->navigation->view;
    const field_table *table = &view->status.sampled->state.table;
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
    scrolled_rows(self, widgets, inside, count);
}
