/* Shows the recorded pointer on the picture, and the held keys in the bar. */
#include "gui/transport/bar_parts.h"

#include "common/names.h"
#include "common/text.h"

#include <math.h>

enum { CHIP_HEIGHT = 24, SHORTEST_MESSAGE = 280, POINTER_SIZE = 22 };

static void chip(ui *widgets, box *row, const char *prefix, const char *name)
{
    char text[FIELD_NAME_SIZE];
    text_format(text, sizeof text, "%s%s", prefix, *name ? name : "?");
    const float width = fmaxf(ui_width(widgets, STYLE_SMALL, text) + 2 * SPACE_S, CHIP_HEIGHT);
    if (width > row->width - SHORTEST_MESSAGE)
        return;
    const box area = box_centred(cut_right(row, width), width, CHIP_HEIGHT);
    cut_right(row, SPACE_XS);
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
    const game_view *view = self->player->view;
    if (!view || !view->picture ||
        (view->of.controls.mouse_x == 0 && view->of.controls.mouse_y == 0))
        return; /* it has not moved */
    const rp_input *controls = &view->of.controls;
    const remote_picture *shown = &view->picture->of;
    const box game = self->game_area;
    const box place = {
        game.x + ((float)controls->mouse_x + 0.5f) * game.width / (float)shown->game_width,
        game.y + ((float)controls->mouse_y + 0.5f) * game.height / (float)shown->game_height, 0, 0};
    if (shown->grabs_mouse)
        return;
    const box outside = ui_clip(widgets, self->picture_room);
    ui_fill(widgets, box_centred(place, POINTER_SIZE, POINTER_SIZE), POINTER_SIZE,
            controls->mouse_buttons ? COLOUR_ACCENT : COLOUR_SELECTED);
    ui_icon(widgets, place, ICON_POINTER, POINTER_SIZE, COLOUR_TEXT);
    widgets->clip = outside;
}

/* A pause of a recording shows what the next iteration will get. */
void held_keys(const transport_bar *self, ui *widgets, box *row)
{
    const player *steered = self->player;
    if (!steered->view)
        return;
    rp_input controls = steered->view->of.controls;
    if (steered->is_recording && steered->is_paused) {
        input_init(&controls);
        for (size_t i = 0; i < self->filter.held_count; i++) {
            rp_event press = self->filter.held[i].press;
            input_apply(&controls, &press);
        }
    }
    for (int32_t key = 0; key < RP_KEY_COUNT; key++) {
        if (controls.keys[key])
            chip(widgets, row, "", control_name(CONTROL_KEY, key));
    }
    button_chips(widgets, row, "Mouse ", CONTROL_MOUSE_BUTTON, controls.mouse_buttons);
    for (size_t i = 0; i < RP_PAD_COUNT; i++)
        button_chips(widgets, row, "Pad ", CONTROL_PAD_BUTTON, controls.pads[i].buttons);
}
