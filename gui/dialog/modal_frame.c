/* Draws the parts that modals share, and closes a modal. */
#include "gui/dialog/modal_frame.h"

#include <math.h>

enum { TITLE_HEIGHT = 40, ERROR_LINES = 5 };

modal_parts modal_frame(ui *widgets, const char *title, const char *error, float width,
                        float body_height)
{
    const box room = box_inset(widgets->screen, SPACE_S, SPACE_S);
    width = fminf(width, room.width);
    const float error_height =
        (*error ? SPACE_S : 0) +
        ui_paragraph_height(widgets, STYLE_SMALL, error, width - 2 * SPACE_XL, ERROR_LINES);
    const float height =
        2 * SPACE_XL + TITLE_HEIGHT + body_height + error_height + SPACE_L + CONTROL_HEIGHT;
    const box area = box_centred(room, width, fminf(height, room.height));
    ui_fill(widgets, widgets->screen, 0, COLOUR_VEIL);
    ui_fill(widgets, area, PANEL_RADIUS, COLOUR_PANEL);
    ui_outline(widgets, area, PANEL_RADIUS, 1, COLOUR_LINE);

    box body = box_inset(area, SPACE_XL, SPACE_XL);
    box heading = cut_top(&body, TITLE_HEIGHT);
    ui_label(widgets, cut_top(&heading, SPACE_XL), INK_TITLE, title);
    const box buttons = cut_bottom(&body, CONTROL_HEIGHT);
    cut_bottom(&body, SPACE_L);
    box error_area = cut_bottom(&body, error_height);
    cut_top(&error_area, SPACE_S);
    ui_paragraph(widgets, &error_area, (ink){STYLE_SMALL, COLOUR_BAD}, error);
    return (modal_parts){body, buttons};
}

bool modal_answer(dialog *self, ui *widgets, box *row, button confirm)
{
    const box confirm_area = cut_right(row, ui_button_width(widgets, confirm));
    cut_right(row, SPACE_S);
    if (ui_button_right(widgets, row, (button){"Cancel", .shortcut = RP_KEY_ESCAPE}))
        modal_close(self, widgets);
    confirm.shortcut = CTRL + RP_KEY_RETURN;
    return ui_button(widgets, confirm_area, confirm);
}

void modal_command(dialog *self, ui *widgets, box area, const char *text)
{
    bool *has_copied = &self->modal.has_copied;
    ui_fill(widgets, area, RADIUS, COLOUR_BASE);
    area = box_inset(area, SPACE_S, SPACE_XS);
    const button copy = {*has_copied ? "Copied" : "Copy", *has_copied ? ICON_CHECK : ICON_TERMINAL,
                         LOOK_QUIET, "Copy the command line (Ctrl+L)",
                         .shortcut = CTRL + RP_KEY_LETTER('L')};
    const box side = cut_right(&area, ui_button_width(widgets, copy));
    if (ui_button(widgets, box_centred(side, side.width, CONTROL_HEIGHT), copy)) {
        widgets->host.copy(widgets->host.user, text);
        *has_copied = true;
    }
    ui_paragraph(widgets, &area, INK_SMALL, text);
}

void modal_command_line(dialog *self, ui *widgets, box area, command_line line)
{
    buffer text = {0};
    command_line_put(&text, &line);
    modal_command(self, widgets, area, buffer_text(&text));
    buffer_clear(&text);
    command_line_clear(&line);
}

void modal_clear(modal *self)
{
    string_list_clear(&self->settings);
    picker_close(&self->picker);
    failure_pictures_clear(&self->compared);
    task_clear(&self->update);
    self->kind = MODAL_NONE;
    self->error = (rp_error){0};
    self->rows = (list_state){0};
    self->offered = NULL;
    self->has_copied = self->awaits_key = self->asks_consent = false;
}

void modal_close(dialog *self, ui *widgets)
{
    self->needs_scan |= self->modal.update.id != 0;
    modal_clear(&self->modal);
    widgets->focus = ui_name(RECORDINGS_LIST);
}
