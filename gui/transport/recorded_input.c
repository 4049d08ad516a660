/* Shows the recorded pointer and the held keys in playback. */
#include "gui/transport/bar_parts.h"

#include "common/names.h"
#include "common/text.h"

#include <math.h>

enum { CHIP_HEIGHT = 26, POINTER_SIZE = 22 };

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

void recorded_pointer(const transport_bar *self, ui *widgets)
{
    const rp_input *controls = rp_controls(self->navigation->view.status.system);
    const box place = {self->picture.x + ((float)controls->mouse_x + 0.5f) * self->game_pixel_size,
                       self->picture.y + ((float)controls->mouse_y + 0.5f) * self->game_pixel_size,
                       0, 0};
    if (controls->mouse_x == 0 && controls->mouse_y == 0)
        return; /* it has not moved */
    ui_fill(widgets, box_centred(place, POINTER_SIZE, POINTER_SIZE), POINTER_SIZE,
            controls->mouse_buttons ? COLOUR_ACCENT : COLOUR_SELECTED);
    ui_icon(widgets, place, ICON_POINTER, POINTER_SIZE, COLOUR_TEXT);
}

void recorded_keys(const transport_bar *self, ui *widgets, box room)
{
    const rp_input *controls = rp_controls(self->navigation->view.status.system);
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
